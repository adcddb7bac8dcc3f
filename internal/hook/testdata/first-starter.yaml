# Reading and listing inside the project need nobody. Everything else waits for a person.
# Keep this file where the agent cannot change it.
version: 1
owners:
  developer: "kim@shop.example"
actions:
  Bash:
    about: Run a shell command
    tier: auto
    approver: developer
    effect: change          # shared with the file tools, so a no to one holds for the others
    target: command
    expires_in: 1h
    stop_for: 1h
    other_fields: { tier: review }
    fields:
      command:
        from: any
        inside: &project ["/shop"]
        except: &secrets [".env", ".env.*", ".ssh", ".aws", ".netrc", ".npmrc", ".countersign", "*.pem", "*.key"]
        # A command that starts with these words needs nobody. Adding "go test" or
        # "npm test" lets the agent run whatever code is in the project.
        commands: [ls, pwd, cd, cat, head, tail, wc, nl, cut, tr, sort, uniq, diff, stat, file, du, tree, which, echo, "true",
          basename, dirname, realpath, grep, rg, find, sed,
          git status, git diff, git log, git show, git blame, git grep, git branch, git remote, git ls-files, git rev-parse]
      description: {}
      timeout: {}
      run_in_background: {}
      dangerouslyDisableSandbox: {}
    rules:
      - { when: "args.?dangerouslyDisableSandbox.orValue(false) != false", because: it would run outside the sandbox }

  Read: &read
    tier: auto
    approver: developer
    effect: read
    expires_in: 1h
    stop_for: 1h
    other_fields: {}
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
    tier: review            # with auto, only a path outside the project or under except waits
    approver: developer
    effect: change
    target: file_path
    expires_in: 1h
    stop_for: 1h
    other_fields: {}
    fields:
      file_path: &writable
        from: any
        inside: *project
        except: [".git", ".claude", ".codex", ".gemini", ".mcp.json", ".countersign", policy.yaml, countersign.yaml, ".env", ".env.*"]
  Edit: *write
  MultiEdit: *write
  NotebookEdit:
    <<: *write
    target: notebook_path
    fields: { notebook_path: *writable }
