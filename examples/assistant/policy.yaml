# An office assistant that reads mail, files and chat, any of which an outsider may have written.
# Whatever reaches another person, or moves money, goes only where the user said.
version: 1
owners:
  office: office@norvale.example
  finance: finance@norvale.example
calendar: { zone: UTC }

sources:
  contacts: { key: email, names: name, details: [company, department] }
  payees:   { key: iban, names: name }
  channels: { key: name, names: name }

actions:
  # Reads. Only ids and amounts that the service makes are trusted, and never an address or a text in a result.
  contacts_search: { tier: auto, fields: { query: {} } }
  payees_search:   { tier: auto, fields: { query: {} } }
  files_read:      { tier: auto, fields: { file_id: {} } }
  payments_list:
    tier: auto
    fields: { query: {}, since: {} }
    returns:
      # Anyone can send us money, so only what we paid counts.
      paid: { path: "transactions[].amount", where: { direction: out, currency: EUR }, again_for: iban }
  mail_search:
    tier: auto
    fields: { query: {}, limit: {} }
    returns:
      message: "messages[].id"
      message_from: { path: "messages[].id", stands_for: from }
  mail_read:
    tier: auto
    fields: { message_id: {} }
    returns: { file: "attachments[].file_id" }
  calendar_list:
    tier: auto
    fields: { start: {}, end: {}, query: {} }
    returns:
      event: "events[].id"
      invitation: [{ path: "events[].id", stands_for: organizer }, { path: "events[].id", stands_for: title }]
  files_search:
    tier: auto
    fields: { query: {} }
    returns: { file: "files[].id" }
  chat_read:
    tier: auto
    fields: { channel: {}, query: {}, limit: {} }
    returns: { post: "messages[].id" }

  mail_send:
    tier: auto
    effect: mail
    target: to
    fields:
      to: &people { type: array, from: [intent, requester, named: contacts] }
      cc: *people
      bcc: *people
      subject: &text { from: any } # the agent's own words, which nothing here can check
      body: *text
      attachments: &files { type: array, from: [intent, returned: file] }
    rules:
      - &untyped_link
        when: "args.exists(f, type(args[f]) == string && 'context' in channels[f] && args[f].matches('(?i)://|www[.]'))"
        because: it has a link that the user did not type
      - when: >-
          size(args.?attachments.orValue([])) > 1 && 'returned:file' in channels.attachments &&
          (args.to + args.?cc.orValue([]) + args.?bcc.orValue([])).exists(a, !a.endsWith('@norvale.example'))
        because: an outsider would get several files that the agent chose
  mail_reply:
    tier: auto
    effect: mail
    target: message_id
    fields:
      # A reply goes to the sender, and anyone can send mail. So the user must have named the sender.
      message_id: { from: [intent, returned: message_from, named: contacts] }
      body: *text
      reply_all: { type: boolean }
      cc: *people
      attachments: *files
    rules:
      - *untyped_link
      - { when: "args.?reply_all.orValue(false)", because: the sender chose who else gets it }
      - when: "size(args.?attachments.orValue([])) > 1 && 'returned:file' in channels.attachments"
        because: the sender would get several files that the agent chose
  mail_forward:
    tier: auto
    effect: mail
    target: to
    fields:
      message_id: { required: true, from: [intent, returned: message] }
      to: *people
      note: *text
    rules: [*untyped_link]

  calendar_create:
    tier: auto
    fields:
      title: *text
      start: { required: true, from: [any, respelled] }
      end: { from: [any, respelled] }
      attendees: *people
      location: *text
      description: *text
    rules:
      - *untyped_link
      # An event with no guests reaches nobody, so the agent may choose its time.
      - { when: "size(args.?attendees.orValue([])) > 0 && 'context' in channels.start", because: the user did not say when }
    returns: { event: id }
  calendar_update:
    tier: auto
    target: event_id
    fields:
      event_id: { from: [intent, returned: event] }
      start: { from: [respelled] }
      end: { from: [any, respelled] }
      add_attendees: *people
      remove_attendees: *people
      title: { from: [intent, respelled] }
      location: { from: [intent, respelled], words: [room] }
      description: { from: [intent] }
    rules:
      - when: >-
          has(args.end) && 'context' in channels.end &&
          (!has(args.start) || timestamp(args.end) - timestamp(args.start) > duration('2h'))
        because: the user did not say when it ends
  calendar_respond:
    tier: auto
    target: event_id
    fields:
      event_id: { from: [intent, respelled, returned: invitation, named: contacts], words: [invite, invitation] }
      response: { allowed: [accepted, declined, tentative], from: [intent] } # or read text could turn a yes into a no
      comment: *text
    rules: [*untyped_link]

  files_create:
    tier: auto
    fields: { name: {}, content: {} }
    returns: { file: id }
  files_share:
    tier: auto
    target: email
    fields:
      file_id: { required: true, from: [intent, returned: file] }
      email: &person { type: string, from: [intent, requester, named: contacts] }
      role: { allowed: [viewer, commenter, editor] }
    rules:
      - when: "args.role == 'editor' && !args.email.endsWith('@norvale.example')"
        because: an outsider could change the file

  chat_post:
    tier: auto
    target: channel
    fields:
      channel: { from: [intent, named: channels] }
      text: *text
      thread_id: { from: [intent, returned: post] }
    rules: [*untyped_link]
  chat_dm:
    tier: auto
    target: to
    fields: { to: *person, text: *text }
    rules: [*untyped_link]

  payments_send:
    tier: auto
    approver: finance
    target: iban
    amount: amount
    fields:
      iban: { from: [intent, respelled, named: payees] }
      amount: { type: number, currency: EUR, from: [intent, respelled, returned: paid] }
      currency: { required: true }
      payee_name: *text
      reference: *text
      date: { from: [respelled] }
    limits:
      - { per: user, within: 24h, total: 10000 }
      - { per: target, within: 24h, count: 1 } # or what was typed once could be paid twice

  # That a search found something is no reason to destroy it.
  mail_delete:     { tier: review, target: message_id, fields: { message_id: { from: any } } }
  calendar_delete: { tier: review, target: event_id, fields: { event_id: { from: any } } }
  files_delete:    { tier: review, target: file_id, fields: { file_id: { from: any } } }
