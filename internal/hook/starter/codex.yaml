<% template "head" . %>
  Bash:
    <% template "shell" . %>

  apply_patch:
    about: Change files
    tier: review
    approver: developer
    expires_in: 1h
    stop_for: 1h
    fields:
      command: { label: patch }

  update_plan: &talk
    <% template "talk" . %>
  request_user_input: *talk
  spawn_agent: *talk
  wait_agent: *talk
  close_agent: *talk

  view_image: &ask
    <% template "ask" . %>
