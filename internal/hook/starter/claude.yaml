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
      file_path: &readable { from: any, inside: *project, except: *secrets }
  Glob:
    <<: *read
    effect: list
    target: pattern
    fields: { pattern: { from: any, inside: *project }, path: { inside: *project } }
  Grep:
    <<: *read
    effect: search
    target: pattern
    fields: { pattern: { from: any }, path: *readable, glob: *readable }

  Write: &write
    <% template "write" . %>
  Edit: *write
  MultiEdit: *write
  NotebookEdit:
    <<: *write
    target: notebook_path
    fields: { notebook_path: *writable }
