<% template "head" . %>
  Bash:
    <% template "shell" . %>
      timeout: {}
      run_in_background: {}
      dangerouslyDisableSandbox: {}
    rules:
      - { when: "args.?dangerouslyDisableSandbox.orValue(false) != false", because: it would run outside the sandbox }

  Read: &read
    <% template "read" . %>
    target: file_path
    fields:
      file_path: { from: any, access: read, inside: *project, except: *secrets, readable: *readable_too }
  Glob:
    <<: *read
    effect: list
    target: pattern
    fields: { pattern: { from: any, inside: *project }, path: { inside: *project } }
  Grep:
    <<: *read
    effect: search
    target: pattern
    fields:
      pattern: { from: any }
      path: &readable { inside: *project, except: *secrets, readable: *readable_too }
      glob: *readable

  Write: &write
    <% template "write" . %>
  Edit: *write
  MultiEdit: *write
  NotebookEdit:
    <<: *write
    target: notebook_path
    fields: { notebook_path: *writable }

  PowerShell: &unparsed
    <% template "ask" . %>
    effect: change
    target: command
    fields: { command: { from: any, inside: *project, commands: [] } }
  Monitor: *unparsed

  TodoWrite: &talk
    <% template "talk" . %>
  TaskCreate: *talk
  TaskGet: *talk
  TaskList: *talk
  TaskUpdate: *talk
  TaskOutput: *talk
  TaskStop: *talk
  BashOutput: *talk
  KillShell: *talk
  ToolSearch: *talk
  AskUserQuestion: *talk
  EnterPlanMode: *talk
  ExitPlanMode: *talk
  Agent: { <<: *talk, fields: { isolation: { tier: review } } }

  WebFetch: &ask
    <% template "ask" . %>
  WebSearch: *ask
  Skill: *ask
  LSP: *ask
  EnterWorktree: *ask
  ExitWorktree: *ask
