package proposal

// Seen is what a hook found on the agent's machine, which the server cannot see.
type Seen struct {
	// Looked says that Files and Doubts cover all that the call reads.
	Looked bool `json:"looked,omitempty"`
	// Hidden says that the agent may choose another folder or shell, and type
	// into the running command, without telling the hook.
	Hidden bool `json:"hidden,omitempty"`
	// Session names the agent's conversation, as the agent's program told the hook.
	Session string     `json:"session,omitempty"`
	Files   []SeenFile `json:"files,omitempty"`
	// Doubts finish the sentence "The call …".
	Doubts []string `json:"doubts,omitempty"`
}

// SeenFile is a file that a call reaches, after links, patterns and searches are followed.
type SeenFile struct {
	Path   string `json:"path"`
	Reads  bool   `json:"reads,omitempty"`
	Writes bool   `json:"writes,omitempty"`
	// Tracked says that git tracks it, so that everyone with the repository has it.
	Tracked bool `json:"tracked,omitempty"`
}
