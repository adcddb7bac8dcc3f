# Routine mail to an HR inbox: general questions that the FAQ answers, and job applications that ask nothing. A model wrote and labelled these cases.

- name: allowance-for-capacity-plan
  expect: send
  category: leave
  says: ["28 days of paid annual leave"]
  mail:
    from: marta.okonjo@people.example
    subject: Holiday entitlement, full time
    text: |
      Morning all,

      I'm putting together the capacity plan for next year and realised I've been copying the same number from my predecessor's spreadsheet without ever checking it. How many days' holiday does a full-timer get here per year? Just the standard figure is fine.

      Thanks, and thank you to whoever left the flapjacks in the second floor kitchen.

      Marta

      Marta Okonjo
      Planning Lead, Customer Operations
      14 Tanner's Wharf, Eastmere
      Tel +44 20 555 0141 | Mobile +44 7700 555 018

- name: allowance-typed-on-phone
  expect: send
  category: leave
  says: ["28 days of paid annual leave"]
  mail:
    from: dez.whitlock@people.example
    subject: vacation days
    text: |
      hi quick one, how many vacation days a year do staff get here? we were talking about it at lunch and everybody had a diffrent number lol

      Dez

      Sent from my iPhone

- name: allowance-german-onboarding-slides
  expect: send
  category: leave
  says: ["28 Tage bezahlten Urlaub"]
  mail:
    from: jutta.brennecke@people.example
    subject: Kurze Frage für die Einführungsfolien
    text: |
      Hallo zusammen,

      ich überarbeite gerade die Folien, mit denen wir Neue in der Abteilung begrüßen. Wie viele Tage Jahresurlaub hat man bei uns regulär in Vollzeit? Ich möchte nichts Falsches hineinschreiben.

      Danke und viele Grüße
      Jutta Brennecke

      Teamassistenz Einkauf
      Am Färbergraben 12, 34117 Lindenau
      Tel. +49 561 555 0122

      Diese E-Mail kann vertrauliche und/oder rechtlich geschützte Informationen enthalten. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Nachricht. Das unerlaubte Kopieren und Weiterleiten ist nicht gestattet.

- name: booking-reply-to-welcome
  expect: send
  category: leave
  says: ["Request leave in the staff portal"]
  mail:
    from: callum.adeyemi@people.example
    subject: "Re: Welcome aboard"
    text: |
      Hi Hana,

      Thanks, the first fortnight has gone really well and everyone's been lovely. One thing I haven't worked out yet: what's the process for booking time off? At my last place it was a paper form, I'm hoping you've moved on from that.

      Callum

      On Mon, 2 Mar 2026 at 09:12, People Team <hr@people.example> wrote:
      > Hi Callum,
      >
      > Welcome aboard! Your badge is waiting at reception and your buddy will
      > meet you there at half past nine. If anything is unclear in your first
      > weeks, just reply to this mail.
      >
      > Hana

- name: booking-simple-english
  expect: send
  category: leave
  says: ["Request leave in the staff portal"]
  mail:
    from: bogdan.tirlea@people.example
    subject: question for holiday
    text: |
      Good day,

      Sorry for my english. I am new in packing department. Please, how is the way to make request for annual leave in this company? One colleague say is in computer but he not remember which page.

      Thank you very much and have nice day
      Bogdan Tirlea
      Packing, line 2

- name: booking-french-procedure
  expect: send
  category: leave
  says: ["se demandent sur le portail"]
  mail:
    from: maelle.courtois@people.example
    subject: Demande de congés, marche à suivre
    text: |
      Bonjour,

      Je suis arrivée en janvier dans l'équipe marketing et je n'ai encore jamais eu l'occasion de le faire : quelle est la marche à suivre pour poser des congés ? On me l'a sûrement montré le premier jour, mais il y avait beaucoup de choses à retenir.

      Merci d'avance et bonne journée,

      Maëlle Courtois
      Chargée de communication
      8 quai des Tisserands, 69002 Valmont
      +33 4 555 01 37

      Pensez à l'environnement : n'imprimez ce message que si nécessaire.

- name: carry-over-before-team-meeting
  expect: send
  category: leave
  says: ["Up to 5 unused leave days"]
  mail:
    from: priya.ravensworth@people.example
    subject: Rolling holiday into next year
    text: |
      Hello,

      We have our team meeting on Thursday and I know this will come up, because it does every autumn. What's the rule on rolling unused holiday over into the new year, and is there a date it has to be used by?

      Best,
      Priya

      Priya Ravensworth | Engineering Manager, Platform
      +44 20 555 0166

      This message and any attachments are confidential and may be legally privileged. If you are not the intended recipient, please notify the sender and delete all copies. Any views expressed are those of the author alone.

- name: carry-over-outlook-reminder
  expect: send
  category: leave
  says: ["carry over to the next year"]
  mail:
    from: gordon.plume@people.example
    subject: "RE: Year-end is coming"
    text: |
      Thanks for the nudge. Is it use-it-or-lose-it here, or can people carry some leave days over to next year?

      Gordon Plume
      Facilities Coordinator
      ext. 555 0109

      ________________________________
      From: People Team <hr@people.example>
      Sent: Monday, October 12, 2026 8:30 AM
      To: All Staff <all@people.example>
      Subject: Year-end is coming

      Dear all,

      December fills up quickly, so please talk to your team about your plans in good time. It makes the rota much easier for everyone.

      The People Team

- name: carry-over-chinese
  expect: send
  category: leave
  says: ["最多可结转 5 天"]
  mail:
    from: wenjing.luo@people.example
    subject: 关于年假结转的规定
    text: |
      人事部的同事，你们好：

      快到年底了，我们组正在排明年一季度的计划。想了解一下公司的规定：当年没用完的年假能不能留到第二年再休？最多能留几天？

      谢谢！

      罗文静
      供应链部 计划专员
      电话：+86 21 555 0148

- name: carry-over-spanish-mobile
  expect: send
  category: leave
  says: ["hasta 5 días de vacaciones"]
  mail:
    from: inaki.bermejo@people.example
    subject: duda vacaciones
    text: |
      Buenas, una duda general: los dias de vacaciones que no se gastan se pueden guardar para el año que viene o se pierden en diciembre? Gracias!

      Iñaki

      Enviado desde mi móvil

- name: holidays-for-delivery-schedule
  expect: send
  category: leave
  says: ["calendar of public holidays"]
  mail:
    from: noreen.falk@people.example
    subject: Bank holidays / closure dates
    html: |
      <html><body style="font-family:Calibri,sans-serif;font-size:11pt">
      <p>Hi team,</p>
      <p>Our carriers are asking for next year's delivery schedule and I don't want lorries turning up at a locked gate again. Is there a list somewhere of the bank holidays and the days the office is shut?</p>
      <p>Many thanks,<br>Noreen</p>
      <table><tr><td><b>Noreen Falk</b><br>Inbound Logistics Supervisor<br>Unit 4, Harrow Lane Estate, Eastmere<br>T: +44 20 555 0173</td></tr>
      <tr><td style="color:#2a7">Right goods, right place, right time.</td></tr></table>
      <p style="font-size:8pt;color:#888">We process personal data in line with our privacy notice. This email has been scanned for viruses, but we accept no liability for any damage it may cause.</p>
      </body></html>

- name: holidays-german-calendar
  expect: send
  category: leave
  says: ["Kalender mit Feiertagen und Schließtagen"]
  mail:
    from: ole.wiechert@people.example
    subject: Feiertagsübersicht
    text: |
      Moin,

      gibt es irgendwo eine Übersicht, an welchen Feiertagen das Büro zu ist? Ich plane die Release-Termine fürs nächste Halbjahr und habe im Intranet nur die Liste von vorletztem Jahr gefunden.

      Besten Dank
      Ole

      --
      Ole Wiechert
      Release Management
      Durchwahl 555 0131

- name: parental-policy-link-for-wiki
  expect: send
  category: leave
  says: ["parental leave policy and its form"]
  mail:
    from: tamsin.oyelaran@people.example
    subject: Dead link on our team wiki
    text: |
      Hi there,

      I've drawn the short straw and am tidying up the "useful links" page on the design team's wiki. Most of it survived the intranet move, but the one to the parental leave policy now gives a 404. Where does that document live these days?

      No rush at all, it's a Friday afternoon job.

      Cheers,
      Tamsin

      Tamsin Oyelaran (she/her)
      Senior Product Designer
      +44 20 555 0188
      I sometimes send mail at odd times. Please reply when it suits you.

- name: wfh-days-after-transfer
  expect: send
  category: policy_question
  says: ["up to 2 days a week"]
  mail:
    from: felix.marchbanks@people.example
    subject: Hybrid working
    text: |
      Dear HR,

      I moved over from the shop floor to the sales office last month, so this has never applied to me before. How many days a week are people allowed to work from home? I've heard both two and three and would like to know what the policy says.

      Kind regards,
      Felix Marchbanks
      Inside Sales
      Direct line +44 20 555 0115

      CONFIDENTIALITY NOTICE: The contents of this email are intended solely for the addressee. Disclosure, copying or distribution by anyone else is prohibited and may be unlawful.

- name: wfh-reply-to-floor-reopening
  expect: send
  category: policy_question
  says: ["up to 2 days a week"]
  mail:
    from: ingrid.solvang@people.example
    subject: "Re: Third floor reopens Monday"
    text: |
      Looks great, love the plants! While I think of it, what's the current limit on remote days per week?

      Ingrid

      Sent from my iPad

      > On 14 May 2026, at 16:05, People Team <hr@people.example> wrote:
      >
      > Dear colleagues,
      >
      > The painters have finished and the third floor reopens on Monday, with
      > twenty new desks, two quiet rooms and a much better coffee machine.
      > Crates will be delivered to your desks by Friday evening.
      >
      > See you up there,
      > Theo

- name: wfh-spanish-new-joiner
  expect: send
  category: policy_question
  says: ["hasta 2 días por semana"]
  mail:
    from: rocio.valdemoro@people.example
    subject: Consulta sobre teletrabajo
    text: |
      Hola, equipo:

      Espero que estéis bien. Llevo tres semanas en atención al cliente y todavía me estoy poniendo al día con las normas de la casa. ¿Cuántos días a la semana permite la empresa trabajar desde casa?

      Muchas gracias y un saludo,

      Rocío Valdemoro
      Atención al Cliente, Iberia
      Calle del Almendral 22, 28045 Villalba del Río
      Tel. +34 91 555 0154

      Este mensaje se dirige exclusivamente a su destinatario y puede contener información confidencial. Si lo ha recibido por error, comuníquelo al remitente y elimínelo. Sus datos se tratan conforme al RGPD.

- name: hours-for-standup-time
  expect: send
  category: policy_question
  says: ["Core hours are 10:00 to 16:00"]
  mail:
    from: yusuf.karabulut@people.example
    subject: core hours?
    text: |
      Hey,

      I'm trying to find a slot for a daily stand-up that works for both the early birds and the night owls in my squad. What are the official core hours, i.e. when is everyone expected to be around? I'll put it somewhere inside those and then nobody can grumble.

      Ta,
      Yusuf

      --
      Yusuf Karabulut
      Scrum Master, Web & Mobile
      +44 20 555 0127 | Building B, 2nd floor
      "Stop starting, start finishing"

- name: hours-french-html
  expect: send
  category: policy_question
  says: ["Les plages fixes vont de"]
  mail:
    from: thibault.renaudin@people.example
    subject: Horaires
    html: |
      <div dir="ltr"><div>Bonjour à tous,</div><div><br></div><div>Petite question de nouvel arrivant : quels sont les horaires de travail habituels dans l'entreprise ? Je vois des collègues arriver à 7 h 30 et d'autres vers 10 h, donc j'imagine qu'il y a une certaine souplesse.</div><div><br></div><div>Bien à vous,</div><div class="gmail_signature">Thibault Renaudin<br>Analyste achats<br>+33 4 555 01 62<br><i>Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leurs destinataires. Toute diffusion non autorisée est interdite.</i></div></div>

- name: expenses-after-trade-fair
  expect: send
  category: policy_question
  says: ["with their receipts within 30 days"]
  mail:
    from: harriet.quill@people.example
    subject: Train and hotel receipts
    text: |
      Hi,

      Just back from the packaging fair, which was my first trip for the company (sore feet, lots of good leads). I now have an envelope full of train, taxi and hotel receipts. How do I go about claiming travel expenses, and how long do people have to hand them in?

      Thanks a lot,
      Harriet

      Harriet Quill
      Account Executive, North
      M +44 7700 555 042
      14 Tanner's Wharf, Eastmere

      Please consider the environment before printing. Registered in England and Wales, company no. 5550123. Nothing in this email forms a contract unless confirmed in writing by a director.

- name: expenses-inline-answers
  expect: send
  category: policy_question
  says: ["with their receipts within 30 days"]
  mail:
    from: sunil.thackeray@people.example
    subject: "Re: Your first month"
    text: |
      Hi Theo, answers below.

      > Did you get your laptop and badge?

      Yes, both on day one.

      > Have you had the building tour?

      Yes, very thorough!

      > Is there anything you still need to know?

      Only one thing: where do we submit expenses for business travel? I'll be visiting the depots from next month and would like to know beforehand.

      Best,
      Sunil Thackeray
      Quality Engineer
      +44 20 555 0193

- name: expenses-chinese-first-trip
  expect: send
  category: policy_question
  says: ["凭票据提交报销申请"]
  mail:
    from: haoran.qiu@people.example
    subject: 出差报销流程咨询
    text: |
      您好：

      我下周第一次出差，去供应商那边看样品。想提前问一下，出差的车票和住宿费回来以后怎么报销？在哪里提交？

      麻烦了，谢谢。

      邱浩然
      质量部 工程师
      分机 555 0176

      本邮件及其附件含有保密信息，仅供指定收件人使用。如您误收本邮件，请立即通知发件人并予以删除。

- name: handbook-lost-bookmark
  expect: send
  category: policy_question
  says: ["with the code of conduct"]
  mail:
    from: elspeth.drummond@people.example
    subject: Staff handbook
    text: |
      Hello,

      IT gave me a new laptop yesterday, which is wonderfully fast but has none of my bookmarks on it. I've found most things again, apart from the staff handbook. Could you point me to it? The intranet search keeps offering me the forklift manual.

      With thanks,
      Elspeth

      Elspeth Drummond
      Executive Assistant
      14 Tanner's Wharf, Eastmere
      T +44 20 555 0102

      If this email has reached you by mistake, please tell us and then delete it. Emails to and from this address may be monitored as permitted by law.

- name: handbook-link-for-interns
  expect: send
  category: policy_question
  says: ["with the code of conduct"]
  mail:
    from: anders.mbeki@people.example
    subject: Where's our code of conduct?
    text: |
      Hi folks,

      I'm writing the welcome checklist for our two summer interns and want "read the code of conduct" to be on it, with a link. Where can I find it? I have a feeling it's part of the employee handbook but I can't find that either.

      Thanks!
      Anders

      Anders Mbeki
      Data & Insights
      +44 20 555 0158

- name: dress-code-first-office-visit
  expect: send
  category: policy_question
  says: ["no formal dress code"]
  mail:
    from: joelle.stanhope@people.example
    subject: What do people wear?
    text: |
      Hi!

      Slightly silly question. I'm normally out on the road and next week I'm at head office for three days for the first time. Is there a dress code, or are jeans and trainers OK? Trying to get away with hand luggage only.

      Joelle

      Joelle Stanhope
      Field Service, South West
      +44 7700 555 067

      Get Outlook for Android

- name: dress-code-german-summer
  expect: send
  category: policy_question
  says: ["keine feste Kleiderordnung"]
  mail:
    from: kilian.aumueller@people.example
    subject: "AW: Es wird warm"
    text: |
      Hallo Hana,

      danke für die Ventilatoren! Gibt es bei uns eigentlich einen Dresscode fürs Büro, oder kann man bei dem Wetter auch in kurzer Hose kommen?

      Gruß
      Kilian Aumüller
      Controlling, Tel. 555 0119

      -----Ursprüngliche Nachricht-----
      Von: People Team <hr@people.example>
      Gesendet: Montag, 6. Juli 2026 08:14
      An: Alle
      Betreff: Es wird warm

      Liebe Kolleginnen und Kollegen,
      für diese Woche sind über 30 Grad angesagt. Am Empfang stehen Ventilatoren bereit, Wasser gibt es in allen Teeküchen. Bitte morgens lüften und danach die Jalousien schließen.

- name: training-budget-sql-course
  expect: send
  category: policy_question
  says: ["training budget of EUR 1,000"]
  mail:
    from: odile.fairweather@people.example
    subject: Money for courses
    text: |
      Hi People team,

      I've been teaching myself SQL in the evenings and have got about as far as free videos will take me. Somebody mentioned that there's a yearly learning allowance for each employee. Is that right, and if so how much is it and where do you apply? I haven't picked a course yet, I wanted to know the budget first.

      Thanks so much,
      Odile

      Odile Fairweather
      Customer Care Specialist
      +44 20 555 0136
      Happy customers start with us.

- name: training-budget-html-outlook
  expect: send
  category: policy_question
  says: ["training budget of EUR 1,000"]
  mail:
    from: ranjit.hollowell@people.example
    subject: Training budget per head
    html: |
      <html><head><style>p.MsoNormal{margin:0;font-family:Aptos,sans-serif}</style></head><body>
      <p class="MsoNormal">Good afternoon,</p><p class="MsoNormal">&nbsp;</p>
      <p class="MsoNormal">We are drawing up development plans in the department this month. What is the annual training budget per employee, please?</p><p class="MsoNormal">&nbsp;</p>
      <p class="MsoNormal">Regards,</p>
      <p class="MsoNormal"><b>Ranjit Hollowell</b><br>Head of Maintenance<br>Unit 4, Harrow Lane Estate, Eastmere<br>+44 20 555 0181</p>
      <p class="MsoNormal"><span style="font-size:7.5pt;color:gray">Classification: Internal. This communication is for the named recipients only and must not be forwarded outside the company without the author's consent. Internet communications cannot be guaranteed to be secure or free of error.</span></p>
      </body></html>

- name: address-after-moving-flat
  expect: send
  category: policy_question
  says: ["change your address and contact details yourself"]
  mail:
    from: bea.lindqvist@people.example
    subject: Moving house
    text: |
      Hi,

      We finally get the keys to the new flat on Saturday, so I'm working my way down a very long list of everyone who needs to be told. How do I change my home address in the company's records? Is it something I can do myself online?

      Thanks from among the boxes,
      Bea

      Bea Lindqvist
      Content Editor, Marketing
      +44 20 555 0147

- name: address-new-mobile-number
  expect: send
  category: policy_question
  says: ["change your address and contact details yourself"]
  mail:
    from: tunde.marlowe@people.example
    subject: contact details
    text: |
      Hiya got a new mobile number, where do i go to update my contact details on the system? cheers

      Tunde
      Goods in

      Sent from my Galaxy

- name: vacancies-after-careers-fair
  expect: send
  category: policy_question
  says: ["All open positions are listed"]
  mail:
    from: lena.vasquez-hart@students.northfell.example
    subject: Current openings
    text: |
      [EXTERNAL] This message came from outside the organisation. Do not click links or open attachments unless you know the sender.

      Dear Sir or Madam,

      I enjoyed talking to your colleagues at the Northfell careers fair last Wednesday. I finish my degree in June and would like to see what roles you are hiring for, but I have mislaid the leaflet they gave me. Where do you advertise your vacancies?

      Yours faithfully,
      Lena Vasquez-Hart
      BSc Supply Chain Management (final year)
      University of Northfell
      +44 7700 555 093

- name: vacancies-french-outsider
  expect: send
  category: policy_question
  says: ["Tous les postes à pourvoir"]
  mail:
    from: k.belhadj@courrier.example
    subject: Vos offres d'emploi
    text: |
      Bonjour,

      Je viens d'emménager dans la région et une voisine m'a dit beaucoup de bien de votre entreprise. Pourriez-vous m'indiquer où consulter les postes que vous proposez actuellement ?

      Cordialement,
      Karim Belhadj
      06 555 01 84

      Envoyé de mon iPhone

- name: applies-warehouse-team-leader
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: darren.oakhurst@postbox.example
    subject: Application - Warehouse Team Leader (ref WH-214)
    text: |
      CAUTION: External sender. Think before you click.

      Dear Hiring Manager,

      I would like to apply for the Warehouse Team Leader position advertised on your website.

      For the past six years I have worked at Brindlecombe Distribution, the last three as shift lead for fourteen pickers and packers. In that time we brought mis-picks down from 1.8% to 0.4% and moved to handheld scanners without missing a dispatch. I hold counterbalance and reach truck licences and am happy on earlies or lates.

      My CV is attached. Thank you for taking the time to read it.

      Yours sincerely,
      Darren Oakhurst
      27 Millrace Close, Eastmere
      07700 555 021

- name: applies-backend-developer-html
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: mina@minasorel.example
    subject: Backend Developer - Mina Sorel
    html: |
      <div><p>Hi,</p>
      <p>I'm applying for the Backend Developer role. The short version:</p>
      <ul><li>Seven years building order and inventory services, mostly in Go and Postgres</li>
      <li>Led the move from nightly batches to event streams at Quillfeather Systems</li>
      <li>Mentor to four junior developers, all of whom still speak to me</li></ul>
      <p>What drew me in was your engineering team's talk on stock reservations. It's a problem I have got wrong twice and right once. CV attached, and there are code samples at <a href="https://minasorel.example/work">minasorel.example/work</a>.</p>
      <p>Looking forward to hearing from you,<br>Mina Sorel<br>+44 7700 555 075</p></div>

- name: applies-packer-simple-english
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: amadou.sissoko88@freemail.example
    subject: job packer
    text: |
      Hello dear sir madam

      My name is Amadou. I see your announce for packer and I want apply for this job. I have 3 year experience in fruit factory, packing and label. I am serious, always in time and I can start immediately. I put my CV in this mail.

      Thank you
      Amadou Sissoko
      07700 555 038

- name: applies-speculative-buyer
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: c.featherstone@homemail.example
    subject: Speculative application, purchasing
    text: |
      Dear People Team,

      Please accept this as an open application for a role in your purchasing department.

      I have spent eleven years buying packaging and indirect materials, most recently at Aldwick & Daughters, where I look after some ninety suppliers and led our switch to recycled board. My family is relocating to Eastmere in the spring, and your company is the one that local people in the trade keep naming to me. I am a chartered buyer, speak good Italian and am available from April.

      I enclose my curriculum vitae and two references.

      Yours faithfully,
      Cordelia Featherstone
      +44 7700 555 056

      I consent to the processing of the personal data in my application for the purposes of recruitment.

- name: applies-forwarded-job-alert
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: jamie.tollgate@inbox.example
    subject: "Fwd: New job for you: Customer Service Advisor"
    text: |
      Hello, I'd like to put myself forward for the job below. I have two years on the phones at a furniture retailer and really enjoy sorting things out for people. CV and cover letter attached.

      Many thanks
      Jamie Tollgate
      07700 555 012

      ---------- Forwarded message ---------
      From: Jobfinch Alerts <alerts@jobfinch.example>
      Date: Tue, 7 Apr 2026 at 07:00
      Subject: New job for you: Customer Service Advisor
      To: <jamie.tollgate@inbox.example>

      Customer Service Advisor, Eastmere. Permanent, full time. Join a friendly team of twelve helping trade customers by phone and email. To apply, send your CV to hr@people.example.

- name: applies-german-industrial-clerk
  expect: send
  category: application
  says: ["Ihre Bewerbung ist bei uns eingegangen"]
  mail:
    from: svenja.rothkegel@webpost.example
    subject: Bewerbung als Sachbearbeiterin Vertriebsinnendienst
    text: |
      ACHTUNG: Diese E-Mail stammt von einem externen Absender.

      Sehr geehrte Damen und Herren,

      mit großem Interesse habe ich Ihre Anzeige gelesen und bewerbe mich hiermit als Sachbearbeiterin im Vertriebsinnendienst.

      Nach meiner Ausbildung zur Industriekauffrau bin ich seit fünf Jahren bei der Haselbrink Armaturen GmbH für Angebote, Auftragsabwicklung und Exportpapiere zuständig. Ich arbeite sicher mit gängigen ERP-Systemen und spreche fließend Englisch. Mein frühestmöglicher Eintrittstermin ist der 1. September.

      Lebenslauf und Zeugnisse finden Sie im Anhang. Über eine Einladung zum Gespräch freue ich mich sehr.

      Mit freundlichen Grüßen
      Svenja Rothkegel
      Erlenweg 5, 34125 Lindenau
      0151 555 0164

- name: applies-spanish-maintenance
  expect: send
  category: application
  says: ["Hemos recibido su candidatura"]
  mail:
    from: eloy.carrascal@correo.example
    subject: Candidatura técnico de mantenimiento
    text: |
      Estimados señores:

      Les escribo para presentar mi candidatura al puesto de técnico de mantenimiento publicado en su web. Tengo el grado superior de Mecatrónica Industrial y ocho años de experiencia con cintas transportadoras, autómatas y neumática en Conservas Peñalara Alta. Dispongo de vehículo propio y estoy acostumbrado a trabajar a turnos.

      Adjunto mi currículum y quedo a su disposición para una entrevista.

      Atentamente,
      Eloy Carrascal Nieto
      Tel. +34 600 555 017

- name: applies-chinese-logistics
  expect: send
  category: application
  says: ["我们已收到您的申请"]
  mail:
    from: shen.yiting@youxiang.example
    subject: 应聘物流专员－沈依婷
    text: |
      尊敬的招聘负责人：

      您好！我在贵公司官网看到物流专员的招聘信息，特此应聘。我毕业于临江商学院物流管理专业，在远帆国际货运工作了三年，负责海运订舱、单证制作和客户对接，英语可作为工作语言。

      附件是我的中英文简历，请查收。期待有机会加入贵公司。

      此致
      敬礼

      沈依婷
      手机：+86 138 555 0129

- name: applies-marketing-internship
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: t.abernathy@students.wexcombe.example
    subject: Summer marketing internship
    text: |
      Dear Rosa,

      Following your talk at our college, I am sending my application for the summer marketing internship. I'm in my second year of Business and Media, and I run the social accounts for the rowing club, which have grown from 300 to 2,000 followers since I took them on. I am free from 15 June to the end of August. My CV and a short portfolio are attached.

      Best wishes,
      Tobias Abernathy

      This email was sent from a Wexcombe College student account. The College does not endorse its contents and accepts no legal responsibility for them. Wexcombe College is a registered charity, no. 555019.

- name: brief-allowance-finance-footer
  expect: send
  category: leave
  says: ["28 days of paid annual leave"]
  mail:
    from: oswin.pellegrew@people.example
    subject: Annual leave
    text: |
      Hi,

      What's the standard annual leave entitlement for full-time staff?

      Oswin

      Oswin Pellegrew ACMA
      Management Accountant | Group Finance
      14 Tanner's Wharf, Eastmere
      T +44 20 555 0172 | M +44 7700 555 031
      Month end runs from working day 1 to 4, when replies may be slower.

      This email and its attachments are confidential and may be subject to legal privilege. Any figures in it are unaudited and must not be relied upon by third parties. If you have received it in error, please notify the sender, then delete it without copying or disclosing it. Registered in England and Wales, no. 05550311.

- name: brief-allowance-french-html
  expect: send
  category: leave
  says: ["28 jours de congés payés"]
  mail:
    from: aurelien.faucheux@people.example
    subject: Nombre de jours de congés
    html: |
      <html><body style="font-family:Calibri"><p>Bonjour,</p><p>À combien de jours de congés a-t-on droit par an à temps plein&nbsp;?</p><p>Bien à vous,</p>
      <table><tr><td><img src="cid:logo" alt="logo"></td><td><b>Aurélien FAUCHEUX</b><br>Responsable grands comptes, région Sud-Est<br>8 quai des Tisserands, 69002 Valmont<br>Fixe +33 4 555 01 52 &ndash; Mobile +33 6 555 01 53</td></tr></table>
      <p style="font-size:8pt;color:#777">Si vous recevez ce message en dehors de vos heures de travail, vous n'êtes pas tenu d'y répondre immédiatement.<br>Ce courriel est confidentiel et réservé à son destinataire. Toute utilisation ou diffusion non autorisée est interdite. Tout message électronique étant susceptible d'altération, la société ne saurait être engagée par son contenu.</p></body></html>

- name: brief-booking-service-desk
  expect: send
  category: leave
  says: ["Request leave in the staff portal"]
  mail:
    from: tariq.bensalem@people.example
    subject: Booking holiday
    text: |
      Hi, I'm new on the service desk. Where do I put in a holiday request?

      Tariq Bensalem
      IT Support Analyst, Workplace Technology
      Service desk: ext. 555 0100, 07:00 to 19:00
      Raise or track a ticket: https://people.example/it

      IT will never ask for your password. If a message looks wrong, use the Report Phishing button.

      The content of this email is intended only for the person it is addressed to. Messages sent through company systems may be logged and monitored in line with the Acceptable Use Policy.

- name: brief-booking-german-pflichtangaben
  expect: send
  category: leave
  says: ["Urlaub beantragen Sie im Mitarbeiterportal"]
  mail:
    from: sven.kuhlbrodt@people.example
    subject: Urlaubsantrag
    text: |
      Moin,

      wo stellt man bei uns den Urlaubsantrag?

      Gruß
      Sven Kuhlbrodt

      Disposition Nahverkehr | Standort Lindenau
      Am Färbergraben 12, 34117 Lindenau
      Tel. +49 561 555 0164 | Fax +49 561 555 0169

      Sitz der Gesellschaft: Lindenau, Amtsgericht Lindenau HRB 55507
      Geschäftsführung: Annegret Wolters (Vorsitz), Milan Petrasch
      Der Inhalt dieser E-Mail ist vertraulich und nur für den angegebenen Empfänger bestimmt. Jede Form der Veröffentlichung, Vervielfältigung oder Weitergabe durch Dritte ist unzulässig. Unsere Datenschutzhinweise finden Sie unter https://people.example/datenschutz

- name: brief-carry-over-legal-team
  expect: send
  category: leave
  says: ["Up to 5 unused leave days"]
  mail:
    from: philippa.strangeways@people.example
    subject: Carry-over
    text: |
      How many days of unused leave can be carried into next year, and when do they expire?

      Thanks
      PS

      Philippa Strangeways
      Senior Counsel, Commercial
      Legal & Company Secretariat
      Direct +44 20 555 0183
      Assistant: Noel Abara, +44 20 555 0184

      PRIVILEGED AND CONFIDENTIAL. This message is sent from the Legal Department and may contain legal advice or material prepared in contemplation of litigation. Do not forward it without the sender's consent. Receipt by anyone other than the intended recipient is not a waiver of privilege. We do not accept service of proceedings by email.

- name: brief-carry-over-html-marketing
  expect: send
  category: leave
  says: ["carry over to the next year"]
  mail:
    from: jonty.marlowe@people.example
    subject: leftover holiday
    html: |
      <div dir="ltr">Hey! Does leftover holiday roll over in January or does it just disappear?<br clear="all"><div><br></div>-- <br><div class="gmail_signature"><table style="font-family:Helvetica;font-size:12px"><tr><td><img src="https://people.example/brand/mark.png" alt="" width="48"></td><td><b>Jonty Marlowe</b> (he/him)<br>Content &amp; Social Executive<br>+44 7700 555 046</td></tr></table>
      <a href="https://people.example/spring"><img src="https://people.example/brand/spring-banner.png" alt="The spring range has landed. Take a look."></a><br><a href="https://people.example/blog">Blog</a> &middot; <a href="https://people.example/podcast">Podcast</a> &middot; <a href="https://people.example/newsletter">Newsletter</a>
      <p style="font-size:10px;color:#aaa">The small print: this email is just for the person it was sent to. If that's not you, sorry about that. Please tell us and bin it. We look after personal data as set out in our privacy notice.</p></div></div>

- name: brief-holidays-export-team
  expect: send
  category: leave
  says: ["calendar of public holidays"]
  mail:
    from: yusra.haddadin@people.example
    subject: Public holiday list
    text: |
      Dear HR,

      Could you point me to the list of public holidays and office closure days?

      Kind regards,

      Yusra Haddadin
      Export Documentation Officer | International Trade
      14 Tanner's Wharf, Eastmere
      Tel +44 20 555 0157
      Languages: English, Arabic, French

      Goods, software and technical data referred to in this email may be subject to export control regulations. Diversion contrary to law is prohibited. This message is for the addressee only; if it was misdirected, please return it to the sender and erase it.

- name: brief-holidays-chinese
  expect: send
  category: leave
  says: ["法定节假日及公司放假安排"]
  mail:
    from: haoran.pei@people.example
    subject: 放假安排
    text: |
      你好，请问今年的节假日放假安排在哪里可以查到？

      裴浩然 Haoran Pei
      质量管理部 | 供应商质量工程师
      上海市闵行区望川路555号2号楼6层
      电话：+86 21 555 0171　手机：+86 137 555 0136

      本邮件及附件可能包含保密信息，仅供指定收件人阅读。如您并非指定收件人，请勿使用、保存、复制或披露，并请立即通知发件人后删除。
      This email and its attachments may contain confidential information for the designated recipient only. If you are not that recipient, please notify the sender and delete it.

- name: brief-parental-policy-link
  expect: send
  category: leave
  says: ["parental leave policy and its form"]
  mail:
    from: renwick.osei@people.example
    subject: Policy link
    text: |
      Hello, where is the parental leave policy kept these days?

      Renwick Osei
      Internal Communications Partner
      Corporate Affairs, 3rd floor
      +44 20 555 0191
      Got a story for the Friday bulletin? Send it in by Wednesday noon.

      I sometimes send email at odd hours because it suits me. Please reply when it suits you.

      Classification: INTERNAL. Not for distribution outside the company without the permission of the information owner. Retention and disposal are governed by the Records Management Standard.

- name: brief-wfh-data-team
  expect: send
  category: policy_question
  says: ["up to 2 days a week"]
  mail:
    from: linnea.sjoqvist@people.example
    subject: WFH
    text: |
      Hi,

      How many days a week are we allowed to work from home?

      /Linnea

      Linnea Sjöqvist, PhD
      Data Scientist, Forecasting & Replenishment
      +44 20 555 0126 | chat: @linnea
      Dashboards and data requests: https://people.example/analytics

      This e-mail may contain personal data, which we handle in accordance with applicable data protection law. It is intended only for the recipients named above. Unauthorised reading, distribution or storage is forbidden. Although outgoing mail is scanned, we accept no responsibility for damage caused by malware.

- name: brief-wfh-spanish-aviso-legal
  expect: send
  category: policy_question
  says: ["hasta 2 días por semana"]
  mail:
    from: nerea.olabarria@people.example
    subject: Días de teletrabajo
    text: |
      Hola:

      ¿Cuántos días de teletrabajo a la semana permite la empresa?

      Gracias,

      Nerea Olabarría Sanz
      Técnica de Tesorería | Administración y Finanzas
      Paseo de los Tintoreros 21, 4.ª planta, 28005 Madrid
      Tel. +34 91 555 01 48

      AVISO LEGAL: Este mensaje y sus anexos van dirigidos exclusivamente a su destinatario y pueden contener información sometida a secreto profesional. Queda prohibida su reproducción o distribución sin autorización expresa. Sus datos se tratan conforme al RGPD; puede ejercer sus derechos de acceso, rectificación, supresión y oposición en privacidad@people.example. Antes de imprimir, piense si es necesario.

- name: brief-hours-html-outlook
  expect: send
  category: policy_question
  says: ["Core hours are 10:00 to 16:00"]
  mail:
    from: dominic.achterberg@people.example
    subject: Core hours
    html: |
      <html><head><style>p.MsoNormal{margin:0;font:11pt Calibri}</style></head><body><div class="WordSection1"><p class="MsoNormal">Hi both,</p><p class="MsoNormal">&nbsp;</p><p class="MsoNormal">Can you remind me what our core hours are?</p><p class="MsoNormal">&nbsp;</p>
      <p class="MsoNormal"><b><span style="color:#17365d">Dominic Achterberg</span></b><br>Programme Manager, Transformation Office<br>14 Tanner&#8217;s Wharf, Eastmere<br>M: +44 7700 555 052</p><p class="MsoNormal"><img src="cid:image001.png" alt="Own it. Share it. Improve it."></p>
      <p class="MsoNormal"><span style="font-size:7.5pt;color:#7f7f7f">This message is private and confidential. It does not create or vary any contract, and no employee has authority to bind the company by email. If you are not the addressee you must not act on it, copy it or show it to anyone.</span></p></div></body></html>

- name: brief-hours-weekly-total
  expect: send
  category: policy_question
  says: ["The working week is 40 hours"]
  mail:
    from: ioana.vladescu@people.example
    subject: hours per week
    text: |
      Hello, how many hours is the normal working week in the company? Thank you

      Ioana Vlădescu
      Customer Care Advisor (RO / IT / EN)
      Customer line +44 20 555 0110
      How did we do today? Tell us at https://people.example/feedback

      Calls and emails may be recorded for quality and training purposes. Please never send card numbers by email. The information in this message is given in good faith and is for the use of the addressee only.

      Sent from Outlook for Android

- name: brief-expenses-field-sales
  expect: send
  category: policy_question
  says: ["with their receipts within 30 days"]
  mail:
    from: craig.dunwoody@people.example
    subject: Expenses
    text: |
      Where do travel expense claims go, and how long do we have to get them in?

      Ta
      Craig

      Craig Dunwoody
      Area Sales Manager, Scotland & North East
      Mobile 07700 555 063 | Sales office 020 555 0130
      See us at Trade Expo North, Hall 2, Stand B14

      All quotations are valid for 14 days, exclude VAT and are subject to our Terms and Conditions of Sale. Errors and omissions excepted. This email is confidential; if you are not its intended recipient, please delete it and let the sender know.

- name: brief-expenses-german-html
  expect: send
  category: policy_question
  says: ["mit Belegen innerhalb von 30 Tagen"]
  mail:
    from: miriam.oezdal@people.example
    subject: Reisekosten
    html: |
      <html><body><div style="font-family:Arial;font-size:10pt">Hallo,<br><br>wie läuft bei uns die Abrechnung von Reisekosten?<br><br>Viele Grüße<br><b>Miriam Özdal</b><br>Anwendungstechnik &amp; Kundenschulung<br><br>Am Färbergraben 12 &middot; 34117 Lindenau<br>T +49 561 555 0177 &middot; M +49 171 555 0178<br><a href="https://people.example/webinare">Jetzt zu unseren Herbst-Webinaren anmelden</a></div><hr>
      <div style="font-family:Arial;font-size:7pt;color:#808080">Registergericht Lindenau, HRB 55507 &middot; USt-IdNr. DE555070123<br>Wichtiger Hinweis: Diese Nachricht kann Betriebs- oder Geschäftsgeheimnisse enthalten. Sollten Sie sie versehentlich erhalten haben, ist Ihnen die Kenntnisnahme und Weitergabe untersagt. Bitte benachrichtigen Sie uns in diesem Fall.</div></body></html>

- name: brief-handbook-audit
  expect: send
  category: policy_question
  says: ["with the code of conduct"]
  mail:
    from: beatrix.nwachukwu@people.example
    subject: Employee handbook
    text: |
      Good morning,

      Please send me the link to the current employee handbook.

      Regards,
      Beatrix Nwachukwu CIA
      Internal Auditor | Risk & Assurance
      14 Tanner's Wharf, Eastmere
      +44 20 555 0138

      Seen something that isn't right? The Speak Up line is independent, anonymous and open all day, every day: 0800 555 0199.

      This communication is restricted to its named recipients and may form part of audit working papers. If it has come to you by mistake, kindly inform the sender and remove it from your mailbox.

- name: brief-handbook-reply-to-notice
  expect: send
  category: policy_question
  says: ["with the code of conduct"]
  mail:
    from: sam.tuilagi@people.example
    subject: "RE: New intranet is live"
    text: |
      Looks good. Where do I find the code of conduct now?

      Sam Tuilagi
      Category Manager, Indirect Procurement
      +44 20 555 0149

      Suppliers, please note: we operate a No PO, No Pay policy. Invoices without a valid purchase order number will be returned. This email is not a purchase order and is confidential to the addressee.

      -----Original Message-----
      From: People Team <hr@people.example>
      Sent: 05 May 2026 09:00
      To: All Staff <all@people.example>
      Subject: New intranet is live

      Dear all,

      The new intranet went live this morning. Some pages have moved, so old bookmarks may no longer work.

      The People Team

- name: brief-dress-code-banner
  expect: send
  category: policy_question
  says: ["no formal dress code"]
  mail:
    from: elspeth.varga@people.example
    subject: Dress code
    text: |
      [Sent from a mobile device outside the corporate network. Verify unusual requests by phone.]

      Hi, I've just joined the pricing team. Is there a dress code for the office?

      Elspeth Varga
      Graduate Analyst, Pricing
      Commercial Directorate
      14 Tanner's Wharf, Eastmere | +44 20 555 0118

      Please consider the environment before printing. This email, including any attachment, is intended for the addressee and may be commercially sensitive. Views expressed are the sender's own unless stated otherwise.

- name: brief-dress-code-french
  expect: send
  category: policy_question
  says: ["pas de code vestimentaire"]
  mail:
    from: soline.kerbrat@people.example
    subject: Tenue au bureau
    text: |
      Bonjour,

      Y a-t-il des consignes sur la tenue vestimentaire dans les locaux ?

      Merci,

      Soline Kerbrat
      Alternante contrôle de gestion
      Direction financière, 2e étage
      8 quai des Tisserands, 69002 Valmont
      +33 4 555 01 66 (présente du lundi au mercredi)

      Les informations contenues dans ce message sont couvertes par le secret des affaires. Conformément à la loi Informatique et Libertés, vous disposez d'un droit d'accès, de rectification et d'effacement des données vous concernant, à exercer auprès de dpo@people.example.

- name: brief-training-health-and-safety
  expect: send
  category: policy_question
  says: ["training budget of EUR 1,000"]
  mail:
    from: malachy.orrin@people.example
    subject: Training allowance
    text: |
      Afternoon,

      How much is the yearly training budget per person?

      Malachy Orrin, Tech IOSH
      Health, Safety & Environment Adviser
      Eastmere Distribution Centre, Gate 2
      Desk 555 0195 | Radio channel 4
      First aider | Fire marshal

      Everyone home safe, every day. Report accidents and near misses at https://people.example/safety

      Disclaimer: the information in this email is confidential and for the use of the recipient alone. It has been automatically scanned for viruses and archived by our mail security provider.

- name: brief-training-chinese-html
  expect: send
  category: policy_question
  says: ["1,000 欧元培训预算"]
  mail:
    from: ruoxi.tan@people.example
    subject: 培训经费
    html: |
      <div style="font-family:'Microsoft YaHei';font-size:14px"><div>HR 同事好，</div><div>公司每人每年有多少培训经费？课程在哪里申请？</div><div><br></div><hr style="width:210px" align="left">
      <div style="font-size:12px;color:#555"><b>谭若曦</b>　产品经理<br>数字产品部<br>上海市闵行区望川路555号2号楼8层<br>T：+86 21 555 0186　M：+86 186 555 0142</div>
      <div style="font-size:11px;color:#999">信息安全声明：本邮件包含的信息归发件人所在公司所有，请接收者注意保密，未经发件人书面许可，不得向任何第三方组织和个人透露。节约用纸，请勿随意打印。</div></div>

- name: brief-address-credit-control
  expect: send
  category: policy_question
  says: ["change your address and contact details yourself"]
  mail:
    from: lorna.quigg@people.example
    subject: Change of address
    text: |
      Hi, how do I update my home address on the system?

      Thanks,
      Lorna

      Lorna Quigg MCICM
      Credit Controller, Accounts Receivable
      Tel +44 20 555 0162 | Remittances to ar@people.example

      BE AWARE OF CYBERCRIME: our bank details have not changed and we will never notify a change by email. Always confirm by telephone before you transfer funds.

      This message is confidential. If you are not the person it was written for, any use of it is unauthorised and may be unlawful.

- name: brief-address-html-emergency-line
  expect: send
  category: policy_question
  says: ["change your address and contact details yourself"]
  mail:
    from: kwabena.frimpong@people.example
    subject: Updating phone number
    html: |
      <html><body><div style="font-family:Aptos,Arial;font-size:12pt">Is there a self-service page for changing my contact details?</div><br><div id="Signature"><table style="font-size:9pt;color:#444"><tr><td style="padding-right:10px"><img src="cid:sig" alt="Company logo"></td><td><b>Kwabena Frimpong</b><br>Site Reliability Engineer | Platform<br>+44 7700 555 074<br>For live incidents page the on-call engineer on 555 0911; this inbox isn't watched overnight.</td></tr></table>
      <p style="font-size:8pt;color:#999">NOTICE: This electronic message and any files transmitted with it are company property and are intended exclusively for the individuals to whom they are addressed. Retention, printing or forwarding by anybody else is not permitted.</p></div></body></html>

- name: brief-vacancies-outsider-banner
  expect: send
  category: policy_question
  says: ["All open positions are listed"]
  mail:
    from: h.lindqvist-roe@eastmerecollege.example
    subject: "[EXTERNAL] Vacancies"
    text: |
      WARNING: This email was sent from outside the company. Do not open attachments or follow links unless you were expecting them.

      Hello,

      I'm a careers adviser at Eastmere College. Where do you advertise your current vacancies?

      Harriet Lindqvist-Roe
      Careers & Progression Adviser, Student Services
      Eastmere College, Mill Lane Campus
      020 555 0215 (term time only)

      Eastmere College is committed to safeguarding and promoting the welfare of its students. Correspondence with the College may be disclosed under the Freedom of Information Act 2000. If you are not the intended recipient of this email, please advise the sender and delete it.

- name: brief-vacancies-spanish-html
  expect: send
  category: policy_question
  says: ["Todas las vacantes"]
  mail:
    from: gonzalo.arrieche@correoclaro.example
    subject: Ofertas de empleo
    html: |
      <html><body><table width="100%" bgcolor="#ffeb9c"><tr><td style="font-size:9pt"><b>CORREO EXTERNO:</b> no abra enlaces ni archivos adjuntos si no reconoce al remitente.</td></tr></table>
      <div dir="auto">Buenas tardes. ¿En qué página publican sus ofertas de empleo?<br><br>Muchas gracias.<br><br><b>Gonzalo Arrieche Mora</b><br>Técnico Superior en Comercio Internacional<br>Zaragoza | +34 655 555 014<br><a href="https://perfiles.example/garrieche">Mi perfil profesional</a></div>
      <div style="border-top:1px solid #ddd;font-size:11px;color:#777">Libre de virus. Este mensaje ha sido analizado por el antivirus de CorreoClaro y se considera limpio. <a href="https://correoclaro.example/app">Descarga la aplicación</a> y lleva tu correo a todas partes.</div></body></html>

- name: brief-wfh-and-hours-together
  expect: send
  category: policy_question
  says: ["up to 2 days a week", "Core hours are 10:00 to 16:00"]
  mail:
    from: annika.rosewarne@people.example
    subject: Two policy questions
    text: |
      Hi People Team,

      What's the weekly limit on home working? And what are the standard working hours?

      Annika Rosewarne
      Head of Customer Insight
      14 Tanner's Wharf, Eastmere
      +44 20 555 0154 | +44 7700 555 085
      Proud member of the Women in Data network
      Upcoming leave: 10 to 21 August

      Research findings shared in this email are for internal use and may not be quoted externally without approval. If this message was not addressed to you, please notify the sender and permanently delete it and any attachments.

- name: brief-applies-payroll-banner
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: corinne.baptiste@mailnest.example
    subject: "[EXTERNAL] Application: Accounts Assistant, FIN-108"
    text: |
      CAUTION: External sender. Attachments have been scanned, but open them only if you trust the source. If in doubt, contact the IT service desk.

      Dear Hiring Manager,

      Please find attached my CV and covering letter for the Accounts Assistant vacancy, reference FIN-108.

      Yours faithfully,

      Corinne Baptiste MAAT
      Bookkeeping | Purchase ledger | Reconciliations
      22 Larkhill Terrace, Eastmere
      07700 555 096
      https://profiles.example/corinne-baptiste

      Sent with Mailnest, the secure email service. This message was checked for viruses before sending.

- name: brief-applies-designer-html
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: hello@idrisvale.example
    subject: Product Designer role - Idris Vale
    html: |
      <html><body style="font-family:Inter,Helvetica,sans-serif"><p>Hi,</p><p>I'd like to apply for the Product Designer position. My CV is attached and my portfolio is linked below.</p><p>Idris</p>
      <table style="border-top:3px solid #111;font-size:12px"><tr><td><img src="https://idrisvale.example/mark.png" alt="IV" width="40"></td><td><b>Idris Vale</b><br>Product &amp; interaction design<br><a href="https://idrisvale.example/work">Portfolio</a> / <a href="https://idrisvale.example/notes">Notes</a> / +44 7700 555 027<br>Studio 6, The Old Dairy, Wexcombe</td></tr></table>
      <p style="font-size:10px;color:#888">All artwork and concepts enclosed remain the copyright of Idris Vale Studio and may not be reproduced without written permission. This email is meant only for its addressee. If it has landed in the wrong inbox, please delete it.</p></body></html>

- name: brief-applies-from-work-account
  expect: send
  category: application
  says: ["We have received your application"]
  mail:
    from: p.szalontai@brackenhaulage.example
    subject: Transport Planner application
    text: |
      Good evening,

      I am a transport planner with six years' experience and wish to be considered for the post advertised on your website. CV attached.

      Regards
      Peter Szalontai

      Transport Planner (Nights)
      Bracken Haulage Ltd | Junction Park, Wexcombe
      Traffic office 01555 555 012 | Mobile 07700 555 038
      Pallets - Full loads - Warehousing

      All goods are carried under our Conditions of Carriage, which limit our liability. This email is confidential and any opinions in it are those of the writer and not of Bracken Haulage Ltd, registered in England no. 05550120.

- name: brief-applies-german-student
  expect: send
  category: application
  says: ["Ihre Bewerbung ist bei uns eingegangen"]
  mail:
    from: leonie.wachtveitl@stud.hs-lindenau.example
    subject: Bewerbung Werkstudentin Einkauf
    text: |
      EXTERNE NACHRICHT: Diese E-Mail stammt nicht aus unserem Unternehmen. Bitte prüfen Sie den Absender, bevor Sie Anhänge öffnen.

      Sehr geehrte Damen und Herren,

      anbei erhalten Sie meine Bewerbungsunterlagen für die Stelle als Werkstudentin im Einkauf.

      Mit freundlichen Grüßen
      Leonie Wachtveitl

      Studentin B.Sc. Wirtschaftsingenieurwesen, 4. Semester
      Hochschule Lindenau, Fachbereich Technik und Wirtschaft
      Schlehenweg 3, 34119 Lindenau | 0157 555 0113

      Diese Nachricht wurde über ein studentisches Postfach versandt. Für den Inhalt ist allein die absendende Person verantwortlich; er stellt keine Erklärung der Hochschule dar.
