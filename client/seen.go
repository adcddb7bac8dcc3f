package client

// Seen is what a coding agent's hook found on the agent's machine.
type Seen struct {
	Looked  bool       `json:"looked,omitempty" doc:"The files and doubts cover all that the call reads."`
	Hidden  bool       `json:"hidden,omitempty" doc:"The agent may choose another folder or shell without telling the hook."`
	Session string     `json:"session,omitempty" doc:"The agent's own name for its session. It must never come from the model."`
	Files   []SeenFile `json:"files,omitempty"`
	Doubts  []string   `json:"doubts,omitempty" doc:"Each finishes the sentence 'The call …', and holds it for a person."`
}

// SeenFile is a file that a call reaches, after links, patterns and searches are followed.
type SeenFile struct {
	Path    string `json:"path"`
	Reads   bool   `json:"reads,omitempty"`
	Writes  bool   `json:"writes,omitempty"`
	Tracked bool   `json:"tracked,omitempty" doc:"Git tracks it."`
}
