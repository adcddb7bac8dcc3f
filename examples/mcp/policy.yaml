version: 1
owners:
  reviewer: you@example.com
actions:
  # Reads run by themselves.
  list_directory:
    tool:
      upstream: files
      pin: sha256:eea65d6b763205ac4f8fefd64df128a100ca085e67ee9f17735092c9ed0a0b47
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { path: {} }
  read_text_file:
    tool:
      upstream: files
      pin: sha256:a907a878b1659a1d0b23f6aff28f354ce7265fc5bcdb80e46fc675e73b464acf
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { path: {}, head: {}, tail: {} }

  # Writes wait for a person. They share an effect, so a no to one blocks both for that path.
  # Their previews read the file, for the card and again just before the write.
  write_file:
    tool:
      upstream: files
      pin: sha256:6d6a223b02932ce8f1b0bf147c7bde26dd750e394ce7359fada28d84ae7ad22e
    tier: review
    effect: change_file
    target: path
    fields: { path: { from: any }, content: {} }
    preview:
      label: how {path} would change
      tool:
        upstream: files
        name: read_media_file
        pin: sha256:9577705558f0fddbaceac42a8ca633eab5708dad3a71148872b980b3b04a89a3
      args: { path: "{path}" }
      against: content
      absent: [ENOENT, Parent directory does not exist]
  edit_file:
    tool:
      upstream: files
      pin: sha256:8bcc0386928f2451c2f94870b90ba2684a2639f4361bdcc3dfa05ffff7bab37e
    tier: review
    effect: change_file
    target: path
    fields: { path: { from: any }, edits: {}, dryRun: {} }
    preview:
      label: how {path} would change
      tool:
        upstream: files
        name: read_media_file
        pin: sha256:9577705558f0fddbaceac42a8ca633eab5708dad3a71148872b980b3b04a89a3
      args: { path: "{path}" }
      show: edits
      against: edits
      absent: [ENOENT, Parent directory does not exist]
