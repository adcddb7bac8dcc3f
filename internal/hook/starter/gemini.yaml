<% template "head" . %>
  run_shell_command:
    <% template "shell" . %>
      dir_path: { <% template "folder" %> }
      is_background: {}
      delay_ms: {}
      wait_for_previous: {} # for check; the hook leaves it out of every call

  read_file: &read
    <% template "read" . %>
    target: file_path
    fields:
      file_path: { from: any, access: read, inside: *project, except: *secrets, readable: *readable_too }
  read_many_files:
    <<: *read
    target: include
    fields:
      include: &readable { from: any, inside: *project, except: *secrets, readable: *readable_too }
  list_directory:
    <<: *read
    effect: list
    target: dir_path
    fields: { dir_path: &listable { from: any, inside: *project } }
  glob:
    <<: *read
    effect: list
    target: pattern
    fields: { pattern: *listable, dir_path: *listable, path: *listable }
  grep_search: &search
    <<: *read
    effect: search
    target: pattern
    fields: { pattern: { from: any }, dir_path: *readable, path: *readable, include: *readable, include_pattern: *readable }
  search_file_content: *search

  write_file: &write
    <% template "write" . %>
  replace: *write

  write_todos: &talk
    <% template "talk" . %>
  ask_user: *talk
  enter_plan_mode: *talk
  exit_plan_mode: *talk
  get_internal_docs: *talk
  update_topic: *talk
  list_background_processes: *talk
  read_background_output: *talk

  web_fetch: &ask
    <% template "ask" . %>
  google_web_search: *ask
  save_memory: *ask
  activate_skill: *ask
