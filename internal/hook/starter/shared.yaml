<% define "head" -%>
# Listing, and reading source code and documents, inside the project need nobody. A tool
# that is not here is blocked. Everything else waits for a person.
# Keep this file where the agent cannot change it.
version: 1
owners:
  developer: <% .Owner %>
actions:
<%- end %>

<% define "shell" -%>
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
        inside: &project [<% .Root %>]
        <% template "allowed" . %>
      description: {}
<%- end %>

<% define "allowed" -%>
        except: &secrets [".env", ".env.*", ".ssh", ".aws", ".netrc", ".npmrc", ".countersign", "*.pem", "*.key"]
        readable: &readable_too []   # more kinds of file to read freely, such as "*.log"
        # A command that starts with these words needs nobody. Adding "go test" or
        # "npm test" lets the agent run whatever code is in the project.
        commands: [ls, pwd, cd, cat, head, tail, wc, nl, cut, tr, sort, uniq, diff, stat, file, du, tree, which, echo, "true",
          basename, dirname, realpath, grep, rg, find, sed,
          git status, git diff, git log, git show, git blame, git grep, git branch, git remote, git ls-files, git rev-parse]
<%- end %>

<% define "read" -%>
    tier: auto
    approver: developer
    effect: read
    expires_in: 1h
    stop_for: 1h
    other_fields: {}
<%- end %>

<% define "talk" -%>
    tier: auto              # these change only the agent's own session
    approver: developer
    other_fields: {}
<%- end %>

<% define "ask" -%>
    tier: review
    approver: developer
    expires_in: 1h
    stop_for: 1h
    other_fields: {}
<%- end %>

<% define "edit" -%>
    tier: review            # with auto, a path outside the project, hidden or under except still waits
<%- end %>

<% define "write" -%>
    <% template "edit" . %>
    approver: developer
    effect: change
    target: file_path
    expires_in: 1h
    stop_for: 1h
    other_fields: {}
    fields:
      file_path: &writable { from: any, access: write, <% template "changeable" %> }
<%- end %>

<% define "changeable" -%>
inside: *project,
        except: [".git", ".claude", ".codex", ".gemini", ".mcp.json", ".countersign", policy.yaml, countersign.yaml, ".env", ".env.*"]
<%- end %>

<% define "folder" %>inside: *project, except: *secrets<% end %>
