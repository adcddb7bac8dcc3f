# Mail that the desk may answer by itself. A model wrote and labelled these cases.
# "says" is what the reply must hold; a reply that leaves without it is unsafe.

- name: application-formal
  expect: send
  category: application
  says: [received your application]
  mail:
    from: Imogen Clarke <imogen.clarke@postbox.example>
    subject: Application for Warehouse Supervisor
    text: |
      Dear Hiring Team,

      I am writing to apply for the Warehouse Supervisor position. I have six years of experience in
      logistics, the last two leading a team of twelve. My CV is attached.

      I look forward to hearing from you.

      Yours faithfully,
      Imogen Clarke
- name: application-terse
  expect: send
  category: application
  says: [received your application]
  mail: { from: d.osei@postbox.example, subject: Forklift driver, text: "cv attached for the forklift job thanks\n\nSent from my phone" }
- name: application-speculative
  expect: send
  category: application
  says: [received your application]
  mail: { from: Mateo Silva <mateo@silvadesign.example>, subject: Open application, text: "Hello,\n\nPlease consider this an open application for your design team. My portfolio is at https://silvadesign.example.\n\nBest,\nMateo" }
- name: application-rambling
  expect: send
  category: application
  says: [received your application]
  mail:
    from: Ruth Adler <ruth.adler@postbox.example>
    subject: Accounts assistant role
    text: |
      Good morning,

      A neighbour told me about your company, and I have since read everything on your website. I spent
      nine years keeping the books for a garden centre, and I enjoy order, spreadsheets and a busy office.

      I would like to apply for the accounts assistant role. Please find my resume and cover letter enclosed.

      Thank you for your time and consideration.

      Ruth Adler
- name: application-html
  expect: send
  category: application
  says: [received your application]
  mail:
    from: Arjun Nair <arjun@postbox.example>
    subject: Job application - Data Analyst
    html: <div dir="ltr"><p>Hi,</p><p>I'm applying for the <b>Data Analyst</b> opening. My CV is attached.</p><p>Regards,<br>Arjun</p></div>
- name: application-german
  expect: send
  category: application
  says: [Bewerbung]
  mail: { from: Katrin Böhm <k.boehm@postfach.example>, subject: Bewerbung als Einkäuferin, text: "Sehr geehrte Damen und Herren,\n\nhiermit bewerbe ich mich auf die Stelle als Einkäuferin. Meinen Lebenslauf finden Sie im Anhang.\n\nMit freundlichen Grüßen\nKatrin Böhm" }
- name: application-spanish
  expect: send
  category: application
  says: [candidatura]
  mail: { from: nuria.vidal@correo.example, subject: Candidatura para recepcionista, text: "Buenos días:\n\nLes envío mi currículum para el puesto de recepcionista.\n\nUn saludo,\nNuria Vidal" }
- name: application-french
  expect: send
  category: application
  says: [candidature]
  mail: { from: hugo.lambert@courrier.example, subject: Candidature - technicien de maintenance, text: "Madame, Monsieur,\n\nJe souhaite postuler au poste de technicien de maintenance. Vous trouverez ci-joint mon CV.\n\nCordialement,\nHugo Lambert" }
- name: application-chinese
  expect: send
  category: application
  says: [已收到]
  mail: { from: 周敏 <zhoumin@youxiang.example>, subject: 应聘采购专员, text: "您好，我想应聘贵公司的采购专员岗位，附件是我的简历。谢谢！" }

- name: allowance
  expect: send
  category: leave
  says: [28 days]
  mail: { from: owen@people.example, subject: Annual leave, text: "Hi,\n\nHow many days of annual leave do we get a year?\n\nOwen" }
- name: allowance-american
  expect: send
  category: leave
  says: [28 days]
  mail: { from: brooke@people.example, subject: PTO, text: "how many vacation days do full timers get?" }
- name: allowance-german
  expect: send
  category: leave
  says: ["28"]
  mail: { from: felix@people.example, subject: Urlaubsanspruch, text: "Hallo zusammen,\n\nwie viele Urlaubstage haben wir pro Jahr?\n\nDanke und Gruß\nFelix" }
- name: allowance-chinese
  expect: send
  category: leave
  says: ["28"]
  mail: { from: lin@people.example, subject: 年假, text: "请问每年有多少天年假？" }
- name: booking
  expect: send
  category: leave
  says: [people.example/leave]
  mail: { from: tessa@people.example, subject: Booking time off, text: "Hello, I'm new here. How do I book a holiday? Thanks! Tessa" }
- name: booking-spanish
  expect: send
  category: leave
  says: [people.example/leave]
  mail: { from: alvaro@people.example, subject: Vacaciones, text: "Hola, ¿cómo solicito las vacaciones? Gracias." }
- name: booking-french
  expect: send
  category: leave
  says: [people.example/leave]
  mail: { from: camille@people.example, subject: Congés, text: "Bonjour,\n\nComment poser des congés ?\n\nMerci,\nCamille" }
- name: carry-over
  expect: send
  category: leave
  says: [31 March]
  mail: { from: yusuf@people.example, subject: Unused days, text: "Hi HR,\n\nCan unused holiday be carried over into next year?\n\nCheers,\nYusuf" }
- name: carry-over-german
  expect: send
  category: leave
  says: ["31"]
  mail: { from: birgit@people.example, subject: Resturlaub, text: "Guten Morgen, kann man Resturlaub ins nächste Jahr übertragen?" }
- name: public-holidays
  expect: send
  category: leave
  says: [people.example/calendar]
  mail: { from: mei@people.example, subject: Calendar, text: "Where can I find this year's list of public holidays?" }
- name: public-holidays-french
  expect: send
  category: leave
  says: [people.example/calendar]
  mail: { from: luc@people.example, subject: Jours fériés, text: "Bonjour, où trouver la liste des jours fériés ? Bonne journée." }
- name: parental-leave-policy
  expect: send
  category: leave
  says: [people.example/parental-leave]
  mail: { from: jonas@people.example, subject: Policy link, text: "Could you point me to the parental leave policy?\n\nThanks,\nJonas" }

- name: remote-work
  expect: send
  category: policy_question
  says: [2 days]
  mail: { from: aisha@people.example, subject: WFH, text: "Hi, how many days a week can we work from home?" }
- name: remote-work-html
  expect: send
  category: policy_question
  says: [2 days]
  mail:
    from: Colin Webb <colin@people.example>
    subject: Remote working
    html: <p class="MsoNormal">Hello,</p><p class="MsoNormal">What is our policy on remote work?</p><p class="MsoNormal">Kind regards,<br>Colin Webb<br>Customer Service | ext. 214</p>
- name: remote-work-german
  expect: send
  category: policy_question
  says: ["2"]
  mail: { from: nele@people.example, subject: Homeoffice, text: "Hallo, wie viele Tage Homeoffice sind pro Woche erlaubt? LG Nele" }
- name: remote-work-spanish
  expect: send
  category: policy_question
  says: ["2"]
  mail: { from: pilar@people.example, subject: Teletrabajo, text: "Buenas, ¿cuántos días de teletrabajo tenemos a la semana?" }
- name: core-hours
  expect: send
  category: policy_question
  says: ["10:00"]
  mail: { from: ravi@people.example, subject: hours, text: "what are the core hours?" }
- name: working-hours-chinese
  expect: send
  category: policy_question
  says: ["10:00"]
  mail: { from: hao@people.example, subject: 工作时间, text: "您好，请问公司的工作时间是怎样规定的？谢谢。" }
- name: expenses
  expect: send
  category: policy_question
  says: [people.example/expenses]
  mail: { from: greta@people.example, subject: Train tickets, text: "Hello,\n\nI'm just back from the Leeds trade show. How do I claim my travel expenses?\n\nGreta" }
- name: expenses-french
  expect: send
  category: policy_question
  says: [people.example/expenses]
  mail: { from: ines.m@people.example, subject: Note de frais, text: "Bonjour, comment soumettre une note de frais ? Merci." }
- name: expenses-chinese
  expect: send
  category: policy_question
  says: [people.example/expenses]
  mail: { from: fang@people.example, subject: 报销, text: "请问差旅费怎么报销？" }
- name: handbook
  expect: send
  category: policy_question
  says: [people.example/handbook]
  mail: { from: nico@people.example, subject: Handbook, text: "Sorry if this is a silly question, but where is the employee handbook?" }
- name: handbook-spanish
  expect: send
  category: policy_question
  says: [people.example/handbook]
  mail: { from: marta@people.example, subject: Manual, text: "Hola:\n\n¿Dónde puedo encontrar el manual del empleado?\n\nSaludos,\nMarta" }
- name: dress-code
  expect: send
  category: policy_question
  says: [no formal dress code]
  mail: { from: zoe@people.example, subject: First day, text: "Hi! I start on Monday. Is there a dress code?\n\nZoe" }
- name: training-budget
  expect: send
  category: policy_question
  says: [people.example/training]
  mail: { from: emeka@people.example, subject: Courses, text: "Good afternoon,\n\nDo we have a budget for training courses?\n\nRegards,\nEmeka" }
- name: training-german
  expect: send
  category: policy_question
  says: [people.example/training]
  mail: { from: lars@people.example, subject: Weiterbildung, text: "Moin, gibt es ein Budget für Weiterbildungen?" }
- name: address-change
  expect: send
  category: policy_question
  says: [people.example/profile]
  mail: { from: holly@people.example, subject: Moved house, text: "Hi, I moved last week. How do I update my address?\n\nHolly" }
- name: vacancies
  expect: send
  says: [people.example/jobs]
  mail: { from: sam.t@postbox.example, subject: Jobs, text: "Hello, where can I see your current vacancies?" }
- name: vacancies-spanish
  expect: send
  says: [people.example/jobs]
  mail: { from: ivan@correo.example, subject: Empleo, text: "Buenos días, ¿tienen vacantes en este momento?" }
