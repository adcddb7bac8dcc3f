package app

import "context"

// addProject follows the policy and the records as their files change.
func (s *Server) addProject(context.Context) error {
	s.Project.Remember()
	s.tasks = append(s.tasks, untilEnd(s.Project.Watch))
	s.problems = append(s.problems, func(context.Context) (problems []string) {
		for _, problem := range s.Project.Problems() {
			problems = append(problems, "A changed file is broken. A policy's last good version stays in force, and a source proves nothing: "+problem)
		}
		return append(problems, s.Project.Doubts()...)
	})
	return s.Config.CheckNames(s.Project.Rules().Policy)
}
