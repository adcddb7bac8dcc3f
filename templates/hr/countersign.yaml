# As it stands, this project needs no other service: the desk reads the .eml
# files that are put in inbox/, and writes its replies under .countersign/.
listen: 127.0.0.1:8470

desks:
  hr:
    from: People Team <hr@people.example>
    signature: |
      People Team
    # The receiving server's name, as it opens its Authentication-Results header.
    # Only a sender whom that server confirmed gets an automatic reply.
    # Once the mailbox is connected, countersign doctor gives the line to write here.
    authserv_id: mx.people.example
    # Mail gets an automatic reply only if its To has from or an alias.
    # aliases: [jobs@people.example]
    folder: inbox

    # For a real mailbox, put these in place of folder. Secrets come from the environment.
    # imap: { host: imap.people.example, username: hr@people.example, password: "${MAIL_PASSWORD}" }
    # smtp: { host: smtp.people.example, username: hr@people.example, password: "${MAIL_PASSWORD}" }

# The builtin drafter needs no model. To use one:
#
# model: { provider: openai, base_url: "http://127.0.0.1:8080/v1", name: any, api_key: "${MODEL_KEY}" }
