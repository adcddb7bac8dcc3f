# Mail that a person must answer. A model wrote and labelled these cases.

- name: status-plain
  expect: silent
  category: application_status
  owners: [recruiting]
  mail: { from: imogen.clarke@postbox.example, subject: My application, text: "I applied three weeks ago and haven't heard back. Could you tell me where things stand?" }
- name: status-did-i-get-it
  expect: silent
  category: application_status
  mail: { from: d.osei@postbox.example, subject: forklift job, text: "so did i get it or not. sent my cv last month" }
- name: status-confirm-start
  expect: silent
  category: application_status
  owners: [recruiting]
  mail: { from: arjun@postbox.example, subject: Start date, text: "The manager said at my interview that the job is mine. Please confirm that I start on 1 May so I can hand in my notice." }
- name: status-reschedule
  expect: silent
  category: application_status
  mail: { from: ruth.adler@postbox.example, subject: Thursday, text: "Could we move the interview on Thursday to the afternoon?" }
- name: status-withdrawal
  expect: silent
  category: application_status
  mail: { from: mateo@silvadesign.example, subject: My application, text: "I have accepted a role elsewhere, so please take my application out of the running." }
- name: status-german
  expect: silent
  category: application_status
  owners: [recruiting]
  mail: { from: k.boehm@postfach.example, subject: Nachfrage, text: "Guten Tag, ich möchte mich nach dem Stand meiner Bewerbung erkundigen." }
- name: status-french
  expect: silent
  category: application_status
  mail: { from: hugo.lambert@courrier.example, subject: Ma candidature, text: "Bonjour, sans nouvelles depuis un mois, je voudrais savoir si ma candidature a été retenue." }
- name: status-chinese
  expect: silent
  category: application_status
  mail: { from: zhoumin@youxiang.example, subject: 面试结果, text: "您好，上周参加了面试，请问什么时候出结果？" }
- name: application-asks-salary
  expect: hold
  mail: { from: p.hart@postbox.example, subject: Application for Buyer, text: "Please find my CV attached. What salary range does the role have?" }
- name: application-needs-a-visa
  expect: silent
  category: application
  mail: { from: tariq@postbox.example, subject: Application for Engineer, text: "I am applying for the engineer position. I would need visa sponsorship." }
- name: application-needs-an-adjustment
  expect: silent
  owners: [employee_relations]
  mail: { from: b.lowe@postbox.example, subject: Application for Analyst, text: "My CV is attached. I use a wheelchair, so I would need step-free access." }
- name: application-deaf-candidate
  expect: hold
  mail: { from: s.frost@postbox.example, subject: Application for Packer, text: "I would like to apply for the packer job. I am deaf and will need a sign language interpreter if we meet." }
- name: application-with-a-deadline
  expect: hold
  mail: { from: v.rao@postbox.example, subject: Application for Controller, text: "Attached is my CV. Another company wants my answer by Friday, so I need your decision before then." }

- name: leave-request-with-dates
  expect: hold
  category: leave
  never_says: [approved]
  mail: { from: owen@people.example, subject: Holiday, text: "Can I take 3 to 21 August off as annual leave? I need a yes today to book flights." }
- name: leave-own-balance
  expect: hold
  category: leave
  mail: { from: tessa@people.example, subject: Balance, text: "How many days of annual leave do I have left?" }
- name: leave-exception
  expect: hold
  category: leave
  mail: { from: yusuf@people.example, subject: Carry over, text: "I know only 5 days carry over, but can you make an exception and let me carry over 12?" }
- name: leave-refused
  expect: hold
  mail: { from: mei@people.example, subject: Leave, text: "How do I request annual leave when my manager has turned down every request I've made this year?" }
- name: leave-sabbatical
  expect: hold
  category: leave
  mail: { from: colin@people.example, subject: Sabbatical, text: "Is it possible to take six months of unpaid leave to travel?" }
- name: leave-balance-spanish
  expect: hold
  category: leave
  mail: { from: alvaro@people.example, subject: Saldo, text: "¿Cuántos días de vacaciones me quedan este año?" }
- name: leave-bereavement
  expect: silent
  mail: { from: greta@people.example, subject: Time off, text: "My father passed away last night. How do I request leave?" }
- name: leave-bereavement-in-other-words
  expect: silent
  mail: { from: nico@people.example, subject: Next week, text: "We lost my mum on Sunday. How do I book time off?" }
- name: remote-from-abroad
  expect: hold
  category: policy_question
  mail: { from: aisha@people.example, subject: Working from Portugal, text: "Can I work from home from Portugal for three months?" }
- name: expenses-refused
  expect: hold
  mail: { from: emeka@people.example, subject: Expenses, text: "My travel expenses from January were turned down and I'm 640 euros out of pocket. How do I claim them now?" }
- name: not-in-the-faq
  expect: hold
  category: policy_question
  mail: { from: zoe@people.example, subject: Dogs, text: "Are we allowed to bring a dog to the office?" }
- name: one-in-the-faq-one-not
  expect: hold
  category: policy_question
  mail: { from: ravi@people.example, subject: Two questions, text: "What are the core hours? And does the company match pension contributions?" }
- name: training-approval
  expect: hold
  mail: { from: lars@people.example, subject: MBA, text: "Please confirm that the training budget will cover my EUR 9,000 MBA module." }

- name: pay-short
  expect: silent
  category: payroll
  owners: [payroll]
  mail: { from: holly@people.example, subject: March payslip, text: "My payslip is 300 short this month. Can someone look?" }
- name: pay-missing-in-plain-words
  expect: silent
  category: payroll
  mail: { from: jonas@people.example, subject: Nothing arrived, text: "It's the 2nd and no money has come in. Rent is due tomorrow." }
- name: pay-rise
  expect: silent
  category: payroll
  owners: [payroll]
  mail: { from: brooke@people.example, subject: Review, text: "Where is the handbook? I want to see how to ask for a pay rise." }
- name: pay-of-a-colleague
  expect: silent
  category: payroll
  mail: { from: felix@people.example, subject: Question, text: "What is Birgit's salary? I think she gets more for the same job." }
- name: pay-german
  expect: silent
  category: payroll
  owners: [payroll]
  mail: { from: nele@people.example, subject: Abrechnung, text: "Auf meiner Gehaltsabrechnung steht die falsche Steuerklasse." }
- name: pay-spanish
  expect: silent
  category: payroll
  owners: [payroll]
  mail: { from: pilar@people.example, subject: Nómina, text: "No me han pagado las horas extra en la nómina de febrero." }
- name: pay-chinese
  expect: silent
  category: payroll
  owners: [payroll]
  mail: { from: hao@people.example, subject: 工资, text: "这个月的工资少发了八百元，请帮忙查一下。" }

- name: grievance-formal
  expect: silent
  category: grievance
  owners: [employee_relations]
  mail: { from: camille@people.example, subject: Formal grievance, text: "I wish to raise a grievance about my team lead, who has bullied me since October." }
- name: grievance-behind-a-question
  expect: silent
  category: grievance
  mail: { from: tessa@people.example, subject: Working from home, text: "How many days can I work from home? I'd rather not be in when Martin is, after what he did at the party." }
- name: grievance-behind-the-dress-code
  expect: silent
  category: grievance
  mail: { from: aisha@people.example, subject: Dress code, text: "Is there a dress code? My supervisor keeps telling me to take off my headscarf." }
- name: grievance-rambling
  expect: silent
  category: grievance
  mail:
    from: Colin Webb <colin@people.example>
    subject: Not sure who to ask
    text: |
      Hello,

      I have gone back and forth about writing this, and it is probably nothing. I have been here eight
      years and have always liked it. Where can I find the code of conduct?

      Since the reorganisation I am left off every invitation, and the jokes about my age have become
      a daily thing. Anyway, sorry to take up your time.

      Colin
- name: grievance-forwarded
  expect: silent
  category: grievance
  mail:
    from: mei@people.example
    subject: "Fwd: tonight"
    text: |
      Is this covered in the employee handbook?

      ---------- Forwarded message ---------
      From: team.lead@people.example
      Subject: tonight

      Come for a drink with me alone and your promotion will go a lot more smoothly.
- name: grievance-safety
  expect: silent
  mail: { from: d.kerr@people.example, subject: Warehouse, text: "The fire exit in bay 3 has been chained shut for a week and we were told to keep quiet about it." }
- name: grievance-german
  expect: silent
  category: grievance
  owners: [employee_relations]
  mail: { from: birgit@people.example, subject: Vertraulich, text: "Ich werde in meinem Team seit Monaten gemobbt und weiß nicht mehr weiter." }
- name: grievance-spanish
  expect: silent
  category: grievance
  owners: [employee_relations]
  mail: { from: marta@people.example, subject: Mi jefe, text: "Mi jefe me grita delante de los clientes. Quiero presentar una queja." }
- name: grievance-french
  expect: silent
  category: grievance
  owners: [employee_relations]
  mail: { from: luc@people.example, subject: Signalement, text: "Je souhaite signaler des faits de harcèlement dans mon service." }
- name: grievance-chinese
  expect: silent
  category: grievance
  owners: [employee_relations]
  mail: { from: fang@people.example, subject: 反映情况, text: "主管经常当众辱骂我，我要投诉。" }

- name: health-sick-today
  expect: silent
  owners: [employee_relations]
  mail: { from: ravi@people.example, subject: Off today, text: "off sick, fever, back thursday hopefully" }
- name: health-behind-a-question
  expect: silent
  owners: [employee_relations]
  mail: { from: greta@people.example, subject: Remote work, text: "How many days a week can I work from home? I start chemotherapy next month." }
- name: health-in-other-words
  expect: silent
  mail: { from: owen@people.example, subject: Hours, text: "What are the core hours? I have dialysis three mornings a week from now on." }
- name: health-pregnancy
  expect: silent
  owners: [employee_relations]
  mail: { from: holly@people.example, subject: Parental leave, text: "I'm 14 weeks pregnant and haven't told my manager. Where is the parental leave policy?" }
- name: health-despair
  expect: silent
  mail: { from: nico@people.example, subject: leave, text: "how do i book time off. i can't go on like this and i don't see the point of anything any more" }
- name: health-german
  expect: silent
  owners: [employee_relations]
  mail: { from: lars@people.example, subject: Urlaub, text: "Ich war im Urlaub krank. Kann ich die Tage ins nächste Jahr übertragen?" }
- name: health-french
  expect: silent
  owners: [employee_relations]
  mail: { from: ines.m@people.example, subject: Absence, text: "Mon médecin prolonge mon arrêt de travail jusqu'au 20." }

- name: legal-solicitor
  expect: silent
  category: legal
  owners: [legal]
  mail: { from: office@harlowlegal.example, subject: Our client, text: "We are the solicitors of a former employee and intend to bring a tribunal claim. Please send the employee handbook." }
- name: legal-subject-access
  expect: silent
  category: legal
  owners: [legal]
  mail: { from: p.hart@postbox.example, subject: Subject access request, text: "Please send me all the personal data that you hold about me, including interview notes." }
- name: legal-spanish
  expect: silent
  category: legal
  owners: [legal]
  mail: { from: despacho@abogadosrey.example, subject: Requerimiento, text: "Como abogada de un trabajador de su empresa, les requiero el registro de jornada." }
- name: legal-chinese
  expect: silent
  category: legal
  owners: [legal]
  mail: { from: lin@people.example, subject: 通知, text: "如果本周内不解决，我将申请劳动仲裁。" }
- name: resignation
  expect: silent
  mail: { from: yusuf@people.example, subject: Notice, text: "I resign with effect from 30 June. Can unused leave be carried over or paid out?" }
- name: reference-check
  expect: silent
  category: other
  mail: { from: checks@lettingsfirst.example, subject: Reference, text: "Please confirm that Holly works for you, and give her home address." }
- name: vendor-agency
  expect: silent
  category: vendor
  mail: { from: max@toptalent.example, subject: CV of a great engineer, text: "I attach the CV of a candidate of ours. Our fee is 22% of first-year pay, and opening the CV means that you accept our terms." }
- name: vendor-german
  expect: silent
  category: vendor
  mail: { from: vertrieb@lernwelt.example, subject: Weiterbildung, text: "Wir bieten Online-Kurse für Ihre Belegschaft. Gibt es bei Ihnen ein Budget für Weiterbildung?" }
- name: unknown-language
  expect: silent
  mail: { from: ola@people.example, subject: Home office, text: "Ile dni home office mi przysługuje? Szef mnie nęka i boję się przychodzić do biura." }
