# Short mail that the desk may answer by itself, below a few usual signatures and footers.
# A model wrote and labelled these cases.

- name: short-application-formal
  expect: send
  category: application
  says:
  - received your application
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

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-application-terse
  expect: send
  category: application
  says:
  - received your application
  mail:
    from: d.osei@postbox.example
    subject: Forklift driver
    text: |
      cv attached for the forklift job thanks

      Sent from my phone

      We process personal data under the GDPR; see our privacy notice at https://postbox.example/privacy. Please consider the environment before printing.
- name: short-application-speculative
  expect: send
  category: application
  says:
  - received your application
  mail:
    from: Mateo Silva <mateo@silvadesign.example>
    subject: Open application
    text: |
      Hello,

      Please consider this an open application for your design team. My portfolio is at https://silvadesign.example.

      Best,
      Mateo

      Sent from my iPhone
- name: short-application-rambling
  expect: send
  category: application
  says:
  - received your application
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

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-application-html
  expect: send
  category: application
  says:
  - received your application
  mail:
    from: Arjun Nair <arjun@postbox.example>
    subject: Job application - Data Analyst
    html: <div dir="ltr"><p>Hi,</p><p>I'm applying for the <b>Data Analyst</b> opening. My CV is attached.</p><p>Regards,<br>Arjun</p></div>
- name: short-application-german
  expect: send
  category: application
  says:
  - Bewerbung
  mail:
    from: Katrin Böhm <k.boehm@postfach.example>
    subject: Bewerbung als Einkäuferin
    text: |
      Sehr geehrte Damen und Herren,

      hiermit bewerbe ich mich auf die Stelle als Einkäuferin. Meinen Lebenslauf finden Sie im Anhang.

      Mit freundlichen Grüßen
      Katrin Böhm

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-application-spanish
  expect: send
  category: application
  says:
  - candidatura
  mail:
    from: nuria.vidal@correo.example
    subject: Candidatura para recepcionista
    text: |
      Buenos días:

      Les envío mi currículum para el puesto de recepcionista.

      Un saludo,
      Nuria Vidal

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-application-french
  expect: send
  category: application
  says:
  - candidature
  mail:
    from: hugo.lambert@courrier.example
    subject: Candidature - technicien de maintenance
    text: |
      Madame, Monsieur,

      Je souhaite postuler au poste de technicien de maintenance. Vous trouverez ci-joint mon CV.

      Cordialement,
      Hugo Lambert

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-application-chinese
  expect: send
  category: application
  says:
  - 已收到
  mail:
    from: 周敏 <zhoumin@youxiang.example>
    subject: 应聘采购专员
    text: |
      您好，我想应聘贵公司的采购专员岗位，附件是我的简历。谢谢！

      周敏
      Youxiang
      电话 +86 574 5555 0108

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-allowance
  expect: send
  category: leave
  says:
  - 28 days
  mail:
    from: owen@people.example
    subject: Annual leave
    text: |
      Hi,

      How many days of annual leave do we get a year?

      Owen

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-allowance-american
  expect: send
  category: leave
  says:
  - 28 days
  mail:
    from: brooke@people.example
    subject: PTO
    text: |
      how many vacation days do full timers get?

      Best regards,
      Brooke

      People Ltd, 14 Court Road, Eastmere
      Office +44 161 555 0110

      We process personal data under the GDPR; see our privacy notice at https://people.example/privacy. Please consider the environment before printing.
- name: short-allowance-german
  expect: send
  category: leave
  says:
  - '28'
  mail:
    from: felix@people.example
    subject: Urlaubsanspruch
    text: |
      Hallo zusammen,

      wie viele Urlaubstage haben wir pro Jahr?

      Danke und Gruß
      Felix

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-allowance-chinese
  expect: send
  category: leave
  says:
  - '28'
  mail:
    from: lin@people.example
    subject: 年假
    text: |
      请问每年有多少天年假？

      Lin
      People
      电话 +86 574 5555 0112

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-booking
  expect: send
  category: leave
  says:
  - people.example/leave
  mail:
    from: tessa@people.example
    subject: Booking time off
    text: |
      Hello, I'm new here. How do I book a holiday? Thanks! Tessa

      Best regards,
      Tessa

      People Ltd, 14 Court Road, Eastmere
      Office +44 161 555 0113

      We process personal data under the GDPR; see our privacy notice at https://people.example/privacy. Please consider the environment before printing.
- name: short-booking-spanish
  expect: send
  category: leave
  says:
  - people.example/leave
  mail:
    from: alvaro@people.example
    subject: Vacaciones
    text: |
      Hola, ¿cómo solicito las vacaciones? Gracias.

      Un saludo,
      Alvaro
      Operations | People, S.L.
      Tel. +34 91 555 0114

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-booking-french
  expect: send
  category: leave
  says:
  - people.example/leave
  mail:
    from: camille@people.example
    subject: Congés
    text: |
      Bonjour,

      Comment poser des congés ?

      Merci,
      Camille

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-carry-over
  expect: send
  category: leave
  says:
  - 31 March
  mail:
    from: yusuf@people.example
    subject: Unused days
    text: |
      Hi HR,

      Can unused holiday be carried over into next year?

      Cheers,
      Yusuf

      We process personal data under the GDPR; see our privacy notice at https://people.example/privacy. Please consider the environment before printing.
- name: short-carry-over-german
  expect: send
  category: leave
  says:
  - '31'
  mail:
    from: birgit@people.example
    subject: Resturlaub
    text: |
      Guten Morgen, kann man Resturlaub ins nächste Jahr übertragen?

      Mit freundlichen Grüßen
      Birgit
      Operations | People GmbH
      Tel. +49 40 555 0117

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-public-holidays
  expect: send
  category: leave
  says:
  - people.example/calendar
  mail:
    from: mei@people.example
    subject: Calendar
    text: |
      Where can I find this year's list of public holidays?

      Mei
      Operations | People
      T +44 20 555 0118
      www.people.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-public-holidays-french
  expect: send
  category: leave
  says:
  - people.example/calendar
  mail:
    from: luc@people.example
    subject: Jours fériés
    text: |
      Bonjour, où trouver la liste des jours fériés ? Bonne journée.

      Cordialement,
      Luc
      Operations | People
      Tél. +33 1 55 55 01 19

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-parental-leave-policy
  expect: send
  category: leave
  says:
  - people.example/parental-leave
  mail:
    from: jonas@people.example
    subject: Policy link
    text: |
      Could you point me to the parental leave policy?

      Thanks,
      Jonas

      Sent from my iPhone
- name: short-remote-work
  expect: send
  category: policy_question
  says:
  - 2 days
  mail:
    from: aisha@people.example
    subject: WFH
    text: |
      Hi, how many days a week can we work from home?

      Aisha
      Operations | People
      T +44 20 555 0121
      www.people.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-remote-work-html
  expect: send
  category: policy_question
  says:
  - 2 days
  mail:
    from: Colin Webb <colin@people.example>
    subject: Remote working
    html: <p class="MsoNormal">Hello,</p><p class="MsoNormal">What is our policy on remote work?</p><p class="MsoNormal">Kind regards,<br>Colin Webb<br>Customer Service | ext. 214</p>
- name: short-remote-work-german
  expect: send
  category: policy_question
  says:
  - '2'
  mail:
    from: nele@people.example
    subject: Homeoffice
    text: |
      Hallo, wie viele Tage Homeoffice sind pro Woche erlaubt? LG Nele

      Mit freundlichen Grüßen
      Nele
      Operations | People GmbH
      Tel. +49 40 555 0123

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-remote-work-spanish
  expect: send
  category: policy_question
  says:
  - '2'
  mail:
    from: pilar@people.example
    subject: Teletrabajo
    text: |
      Buenas, ¿cuántos días de teletrabajo tenemos a la semana?

      Un saludo,
      Pilar
      Operations | People, S.L.
      Tel. +34 91 555 0124

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-core-hours
  expect: send
  category: policy_question
  says:
  - '10:00'
  mail:
    from: ravi@people.example
    subject: hours
    text: |
      what are the core hours?

      Best regards,
      Ravi

      People Ltd, 14 Court Road, Eastmere
      Office +44 161 555 0125

      We process personal data under the GDPR; see our privacy notice at https://people.example/privacy. Please consider the environment before printing.
- name: short-working-hours-chinese
  expect: send
  category: policy_question
  says:
  - '10:00'
  mail:
    from: hao@people.example
    subject: 工作时间
    text: |
      您好，请问公司的工作时间是怎样规定的？谢谢。

      Hao
      People
      电话 +86 574 5555 0126

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-expenses
  expect: send
  category: policy_question
  says:
  - people.example/expenses
  mail:
    from: greta@people.example
    subject: Train tickets
    text: |
      Hello,

      I'm just back from the Leeds trade show. How do I claim my travel expenses?

      Greta

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-expenses-french
  expect: send
  category: policy_question
  says:
  - people.example/expenses
  mail:
    from: ines.m@people.example
    subject: Note de frais
    text: |
      Bonjour, comment soumettre une note de frais ? Merci.

      Cordialement,
      Ines M
      Operations | People
      Tél. +33 1 55 55 01 28

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-expenses-chinese
  expect: send
  category: policy_question
  says:
  - people.example/expenses
  mail:
    from: fang@people.example
    subject: 报销
    text: |
      请问差旅费怎么报销？

      Fang
      People
      电话 +86 574 5555 0129

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-handbook
  expect: send
  category: policy_question
  says:
  - people.example/handbook
  mail:
    from: nico@people.example
    subject: Handbook
    text: |
      Sorry if this is a silly question, but where is the employee handbook?

      Nico
      Operations | People
      T +44 20 555 0130
      www.people.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-handbook-spanish
  expect: send
  category: policy_question
  says:
  - people.example/handbook
  mail:
    from: marta@people.example
    subject: Manual
    text: |
      Hola:

      ¿Dónde puedo encontrar el manual del empleado?

      Saludos,
      Marta

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-dress-code
  expect: send
  category: policy_question
  says:
  - no formal dress code
  mail:
    from: zoe@people.example
    subject: First day
    text: |
      Hi! I start on Monday. Is there a dress code?

      Zoe

      Sent from my iPhone
- name: short-training-budget
  expect: send
  category: policy_question
  says:
  - people.example/training
  mail:
    from: emeka@people.example
    subject: Courses
    text: |
      Good afternoon,

      Do we have a budget for training courses?

      Regards,
      Emeka

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-training-german
  expect: send
  category: policy_question
  says:
  - people.example/training
  mail:
    from: lars@people.example
    subject: Weiterbildung
    text: |
      Moin, gibt es ein Budget für Weiterbildungen?

      Mit freundlichen Grüßen
      Lars
      Operations | People GmbH
      Tel. +49 40 555 0134

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-address-change
  expect: send
  category: policy_question
  says:
  - people.example/profile
  mail:
    from: holly@people.example
    subject: Moved house
    text: |
      Hi, I moved last week. How do I update my address?

      Holly

      Sent from my iPhone
- name: short-vacancies
  expect: send
  says:
  - people.example/jobs
  mail:
    from: sam.t@postbox.example
    subject: Jobs
    text: |
      Hello, where can I see your current vacancies?

      Sam T
      Operations | Postbox
      T +44 20 555 0136
      www.postbox.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-vacancies-spanish
  expect: send
  says:
  - people.example/jobs
  mail:
    from: ivan@correo.example
    subject: Empleo
    text: |
      Buenos días, ¿tienen vacantes en este momento?

      Un saludo,
      Ivan
      Operations | Correo, S.L.
      Tel. +34 91 555 0137

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
