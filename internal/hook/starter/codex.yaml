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
