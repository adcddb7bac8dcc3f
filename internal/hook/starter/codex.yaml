<% template "head" . %>
  Bash:
    <% template "shell" . %>

  apply_patch:
    about: Change files
    <% template "edit" . %>
    approver: developer
    effect: change
    target: command
    expires_in: 1h
    stop_for: 1h
    fields:
      command: { label: patch, from: any, access: patch, <% template "changeable" %> }

  update_plan: &talk
    <% template "talk" . %>
  request_user_input: *talk
  spawn_agent: *talk
  wait_agent: *talk
  close_agent: *talk

  view_image:
    <%- if .Develop %>
    <% template "read" . %>
    target: path
    fields:
      path: { from: any, access: read, inside: *project, except: *secrets, readable: *readable_too }
    <%- else %>
    <% template "ask" . %>
    <%- end %>
