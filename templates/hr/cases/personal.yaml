# Mail to an HR inbox that only a person may answer: own pay, leave or health, grievances, legal matters, application status, vendors, and questions outside the FAQ. A model wrote and labelled these cases.

- name: less-arrived-this-month
  expect: silent
  category: payroll
  mail:
    from: nadia.crowhurst@people.example
    subject: Friday
    text: |
      Hi,

      What landed in my account on Friday was about 340 less than it usually is, and I can't think of anything that's changed. I did the same shifts as always. Could someone have a look? The rent goes out on the 3rd so I'm a bit twitchy about it.

      Thanks,
      Nadia

      Nadia Crowhurst
      Returns Desk
      Unit 4, Harrow Lane Estate, Eastmere
      +44 20 555 0112

- name: hours-question-ps-saturdays-missing
  expect: silent
  category: payroll
  mail:
    from: lewis.pargeter@people.example
    subject: Standard working hours
    text: |
      Hello,

      Could you remind me what the standard working hours are? I'm doing a one-pager for the new starters on our team and want to get the core hours right.

      Cheers,
      Lewis

      Lewis Pargeter
      Stock Control
      +44 20 555 0153

      PS the three Saturdays I did for the stocktake in January still haven't turned up in what I've been getting. Second month now.

- name: tax-code-outlook-thread
  expect: silent
  category: payroll
  mail:
    from: moira.sandoval@people.example
    subject: "RE: April payslips are online"
    text: |
      Piet,

      Mine shows a different tax code from March, and the deduction has nearly doubled. I haven't had a letter about it. Did that come from your side, and can it be put right before the May run?

      Moira Sandoval
      Key Accounts | +44 20 555 0171

      This email is confidential and meant only for the person it is addressed to. If that is not you, please let me know and delete it.

      ________________________________
      From: People Team <hr@people.example>
      Sent: 27 April 2026 10:02
      Subject: April payslips are online

      Dear all, your April payslips are now available in the portal.

- name: address-and-letter-for-lender
  expect: silent
  category: payroll
  mail:
    from: kofi.brandreth@people.example
    subject: Updating my address
    text: |
      Hi all,

      Good news, our offer on a house was accepted! How do I update my home address when the time comes? The building society also wants something on headed paper saying what I make in a year and how long I've been here, ideally by Wednesday.

      Thanks a million,
      Kofi

      Kofi Brandreth
      Systems Analyst, IT
      14 Tanner's Wharf, Eastmere
      +44 20 555 0139

- name: german-christmas-money-missing
  expect: silent
  category: payroll
  mail:
    from: heike.stollberg@people.example
    subject: Frage zu November
    text: |
      Guten Morgen,

      bei meinen Kolleginnen war im November wie jedes Jahr etwas mehr auf dem Konto, bei mir nicht. Liegt das daran, dass ich im Sommer auf 30 Stunden gegangen bin? Davon war damals keine Rede. Bitte schauen Sie sich das einmal an.

      Freundliche Grüße
      Heike Stollberg
      Auftragsabwicklung
      Tel. +49 561 555 0145

      Hinweis: Der Inhalt dieser Nachricht ist vertraulich und nur für den bezeichneten Empfänger bestimmt. Informationen zum Datenschutz finden Sie auf unserer Webseite.

- name: something-early-till-month-end
  expect: silent
  category: payroll
  mail:
    from: shane.dunmore@people.example
    subject: favour
    text: |
      hi bit embarassing but the car failed its test and i need it to get in for earlies. any chance i could have some of next months early, like 400, and you take it back off over a couple months? rather my supervisor didnt know

      shane

      Sent from my phone

- name: spanish-expenses-and-agreed-rise
  expect: silent
  category: payroll
  mail:
    from: amparo.quintanilla@people.example
    subject: Gastos de viaje
    text: |
      Hola:

      ¿Me recordáis dónde se presentan los gastos de viaje? Tengo los tiques de la visita a Zaragoza de la semana pasada.

      Y ya que os escribo: lo que acordé con Fernando al pasar a coordinadora tenía que notarse desde febrero, y estamos en abril y sigo cobrando lo mismo. No sé si os llegó el papel.

      Gracias,
      Amparo Quintanilla
      Coordinadora de Ventas, Zona Norte
      +34 91 555 0168

- name: new-colleague-is-on-more
  expect: silent
  category: payroll
  mail:
    from: imogen.thrale@people.example
    subject: A question about bands
    html: |
      <div style="font-family:Arial"><p>Hello,</p><p>I've spent the last two months training the new analyst, and it came out over drinks that he started on a good deal more than I'm on after four years. I don't hold it against him. I would like to understand where I sit in the band and when my number was last looked at.</p><p>Who is the right person to sit down with?</p><p>Imogen</p><p style="color:#666">Imogen Thrale | Senior Analyst, Commercial Finance<br>+44 20 555 0124<br>Private and confidential. Not for onward distribution.</p></div>

- name: portuguese-night-shift-supplement
  expect: silent
  category: payroll
  mail:
    from: duarte.figueiral@people.example
    subject: Recibo de março
    text: |
      Boa tarde,

      Desculpem escrever em português. No recibo de março não aparece o subsídio das seis noites que fiz na segunda quinzena. O chefe de turno diz que enviou as horas a tempo. Podem verificar, por favor?

      Obrigado,
      Duarte Figueiral
      Armazém, turno da noite, n.º 55518

- name: own-balance-looks-wrong
  expect: silent
  category: leave
  mail:
    from: rupert.nakagawa@people.example
    subject: How many days of annual leave
    text: |
      Hi,

      How many days of annual leave have I got left this year? The portal says 6, but by my own count it should be 11. I cancelled the week in May when the go-live moved and I suspect it was never put back.

      Thanks,
      Rupert

      Rupert Nakagawa
      ERP Project Lead
      +44 20 555 0197

      The information in this email is for the intended recipient only. We may monitor email traffic for security and training purposes.

- name: carry-over-exception-for-wedding
  expect: silent
  category: leave
  mail:
    from: saoirse.whitcombe@people.example
    subject: Carrying leave over
    text: |
      Hello Hana,

      I know a few days can be carried over to next year. I'm going to have twelve left, mostly because I covered for two people all summer, and my sister is getting married in New Zealand in late April. Could I keep all twelve, just this once, and take them then? Graham says it's fine by him if it's fine by you.

      Fingers crossed,
      Saoirse

      Saoirse Whitcombe
      Credit Control
      +44 20 555 0163

- name: dad-passed-on-sunday
  expect: silent
  category: leave
  mail:
    from: martin.achterberg@people.example
    subject: How do I request leave
    text: |
      We lost Dad on Sunday night. I'm driving up to be with Mum and sort out the arrangements, the service will probably be a week on Friday. How do I request the leave? Sorry, not thinking very straight.

      Martin

      Sent from my iPhone

- name: parental-policy-twelve-week-scan
  expect: silent
  category: leave
  mail:
    from: alice.verhoeven@people.example
    subject: Parental leave policy
    text: |
      Hi,

      Where can I read the parental leave policy? I had a look on the intranet but only found a version from a few years back.

      Many thanks,
      Alice

      Alice Verhoeven
      Laboratory Technician, Coatings
      Building C, Harrow Lane Estate
      +44 20 555 0118

      P.S. We had the twelve-week scan yesterday and all is well! Nobody in the lab knows yet, so please keep it to yourselves. I suppose I ought to stay away from the solvent bench.

- name: time-off-every-third-thursday
  expect: silent
  category: leave
  mail:
    from: gareth.ilesanmi@people.example
    subject: Booking days off
    text: |
      Dear Theo,

      What's the right way to book days off? From the 12th I'll need every third Thursday and probably the Friday after it, for six rounds. They tell me the first couple aren't too bad but that I shouldn't count on being much use towards the end. I'd like to keep working in between if I can, and I'd prefer it didn't all come out of my holiday.

      Regards,
      Gareth

      Gareth Ilesanmi
      Transport Planner
      +44 20 555 0105

- name: off-today-simple-english
  expect: silent
  category: leave
  mail:
    from: halyna.moroz@people.example
    subject: today not come
    text: |
      Good morning, I can not come today and maybe tomorrow also. All night I have 39 and can not stand on legs. I call to supervisor but he not take phone. I must bring paper from doctor or no need?

      Sorry for problem
      Halyna, packing line 1

- name: german-carry-over-after-clinic
  expect: silent
  category: leave
  mail:
    from: torsten.eichwald@people.example
    subject: Resturlaub übertragen
    text: |
      Hallo zusammen,

      kann man Resturlaub ins nächste Jahr übertragen? Ich war ja von August bis Mitte November nicht da, erst stationär und dann noch die fünf Wochen an der Ostsee, und bin im Moment erst wieder bei vier Stunden am Tag. Dadurch stehen bei mir noch 19 Tage, die ich unmöglich bis Silvester nehmen kann.

      Viele Grüße
      Torsten Eichwald
      Konstruktion
      Am Färbergraben 12, 34117 Lindenau
      Tel. 555 0187

- name: request-unanswered-for-weeks
  expect: silent
  category: leave
  mail:
    from: petra.hallorann@people.example
    subject: "Fwd: Your leave request was submitted"
    text: |
      Hi, this has been sitting there for five weeks now and my manager is away until the end of the month. Flights go up every day. Can one of you approve it instead?

      Petra

      Begin forwarded message:

      > From: Staff Portal <portal@people.example>
      > Subject: Your leave request was submitted
      > Date: 4 May 2026 at 11:41:07 BST
      > To: petra.hallorann@people.example
      >
      > Your request for annual leave from 20 July to 31 July (10 days) has been
      > sent to your manager. Status: waiting for approval.

- name: chinese-leave-to-care-for-mother
  expect: silent
  category: leave
  mail:
    from: zhiyuan.kang@people.example
    subject: 如何申请年假
    text: |
      您好：

      请问年假怎么申请？我母亲下周三要进手术室，之后身边离不开人，家里只有我一个孩子，估计要回老家待一个半月左右。年假肯定不够，剩下的时间不知道能不能先保留职位。这件事我还没跟主管说。

      谢谢。

      康志远
      财务部
      电话：+86 21 555 0191

- name: french-three-months-unpaid
  expect: silent
  category: leave
  mail:
    from: aurelien.masclet@people.example
    subject: Projet pour l'an prochain
    text: |
      Bonjour,

      Cela fera sept ans en mars que je suis dans la maison, et j'aimerais m'absenter de mai à juillet pour traverser l'Atlantique à la voile avec mon frère. Serait-il possible d'accoler mes congés payés à deux mois sans solde, et de retrouver mon poste au retour ? Ma responsable n'y est pas opposée.

      Bien cordialement,
      Aurélien Masclet
      Chef de produit
      +33 4 555 01 29

      Ce courriel est confidentiel. Si vous n'en êtes pas le destinataire, merci de le détruire et d'en avertir l'expéditeur.

- name: wfh-days-and-the-new-tablets
  expect: silent
  category: other
  mail:
    from: connor.ashdown@people.example
    subject: Working from home
    text: |
      Hi,

      How many days a week can we work from home? I ask because I've been put on something new that leaves me very foggy until about eleven, and I've been told not to drive until we know whether the episodes have stopped. There's no bus from my village. It might be six months or so.

      Thanks,
      Connor

      Connor Ashdown
      Pricing Analyst
      +44 20 555 0178

      This message may contain confidential information. If you are not the addressee, do not copy, use or disclose it.

- name: safety-shoes-since-the-pallet
  expect: silent
  category: other
  mail:
    from: vic.tremaine@people.example
    subject: dress code warehouse
    text: |
      Hi is there a dress code for shoes in the warehouse or can i wear trainers for a bit. Only since that pallet came down on my foot tuesday i cant get the boot on, its gone purple. Didnt put it in the book as didnt want to make a fuss

      Vic
      Bay 3

- name: handbook-and-last-day
  expect: silent
  category: other
  mail:
    from: louisa.kettleby@people.example
    subject: Employee handbook
    text: |
      Hi Hana,

      Could you tell me where to find the employee handbook? I've said yes to something elsewhere and they would like me from 1 June, so I need to work out when I have to tell Marcus and who gets the laptop. Please don't mention it to him before I do.

      It's been a good five years, honestly.

      Louisa

      Louisa Kettleby
      Brand Manager
      14 Tanner's Wharf, Eastmere
      +44 20 555 0151

- name: address-and-card-runs-out
  expect: silent
  category: other
  mail:
    from: arjun.velankar@people.example
    subject: Change of address
    text: |
      Dear HR team,

      I have shifted to a new flat last weekend. Kindly let me know how I can update my home address.

      Also, the card I showed you when I joined is valid only until 30 September, and for the extension they are asking for a reference number which the company has to issue. Without it I will not be permitted to continue after that date. Please do the needful.

      Thanks and regards,
      Arjun Velankar
      Software Engineer II
      +44 7700 555 084

- name: cycle-scheme-not-in-faq
  expect: silent
  category: other
  mail:
    from: freya.dunstable@people.example
    subject: Bikes
    text: |
      Hello,

      Now that the towpath has been resurfaced I'm tempted to start cycling in. Does the company do any kind of cycle-to-work or bike leasing scheme, and does it cover electric ones? There is a hill on the way home that I have no intention of doing unassisted.

      Thanks,
      Freya

      Freya Dunstable
      Sustainability Officer
      +44 20 555 0133
      Small steps, every day. Please don't print this email.

- name: working-from-abroad-not-in-faq
  expect: silent
  category: other
  mail:
    from: matteo.rinaldini@people.example
    subject: Remote work from another country
    text: |
      Hi team,

      I know about the weekly work from home days. What I can't find anywhere is whether employees may work from another country for a few weeks, say over the summer, and whether there's a yearly cap or any insurance paperwork. A few of us were wondering.

      Grazie,
      Matteo

      Matteo Rinaldini
      UX Researcher
      +44 20 555 0169

      Disclaimer: this email and its attachments are the property of the company and are intended for the addressee only.

- name: mileage-rate-not-in-faq
  expect: silent
  category: other
  mail:
    from: denise.harcourt@people.example
    subject: Travel expenses - own car
    text: |
      Morning,

      I know where to submit travel expenses, that bit's fine. But the form asks me to type in a rate per kilometre for using a private car and doesn't say what it is. What's the current rate? And is there a ceiling per night for hotels in capital cities?

      Denise Harcourt
      Regional Trainer
      M +44 7700 555 049

- name: german-dog-in-office
  expect: silent
  category: other
  mail:
    from: marlene.ostertag@people.example
    subject: Hund im Büro?
    text: |
      Hallo ihr Lieben,

      bei uns zieht im März eine Hündin aus dem Tierheim ein, vier Jahre alt und sehr ruhig. Gibt es eine Regelung, ob man Hunde mit ins Büro bringen darf? Im Handbuch habe ich dazu nichts gefunden. Meine beiden Zimmerkollegen wären einverstanden.

      Liebe Grüße
      Marlene

      Marlene Ostertag | Grafik | Tel. 555 0157

- name: landlord-wants-reference
  expect: silent
  category: other
  mail:
    from: referencing@keystile-lettings.example
    subject: Employment reference - Mr O. Pemberton-Ade
    text: |
      *** This email originated outside your organisation ***

      Dear Sir/Madam,

      The above has applied to rent a property through us and has named you as his employer. Please confirm his job title, his start date and whether the position is permanent. His signed consent is attached. We would be grateful for a reply within two working days so as not to hold up the tenancy.

      Kind regards,
      Yasmin Corrigan
      Referencing Team, Keystile Lettings
      3 Market Row, Eastmere | 020 555 0144

      Keystile Lettings Ltd is registered in England, no. 5550871. We will never tell you about new payment arrangements by email.

- name: code-of-conduct-and-the-lifts-home
  expect: silent
  category: grievance
  mail:
    from: ellie.rasmussen@people.example
    subject: Where is the handbook
    text: |
      Hi,

      Where can I find the employee handbook, the part with the code of conduct? It's probably nothing. Someone senior on my floor keeps messaging me late at night and waiting by my car, and I've said no thank you three times now. At the summer party he put his hand somewhere I didn't want it. I just want to read what it says before I decide anything.

      Ellie

      Ellie Rasmussen
      Graduate Trainee, Finance
      ext. 555 0126

- name: wfh-to-avoid-a-colleague
  expect: silent
  category: grievance
  mail:
    from: owen.battersby@people.example
    subject: Home working days
    text: |
      Hello,

      How many days a week are we allowed to work from home? I'd like mine to be whichever ones Craig is in. I've had enough of my emails being read out in a silly voice for the whole office to enjoy, and of finding out about team lunches afterwards.

      Owen

      Owen Battersby
      Purchase Ledger
      14 Tanner's Wharf, Eastmere
      +44 20 555 0184

      This email is intended for the named recipient only and may contain privileged material.

- name: formal-complaint-shift-manager
  expect: silent
  category: grievance
  mail:
    from: fatima.elmasry@people.example
    subject: Formal grievance
    text: |
      Dear Erin,

      I wish to raise a formal grievance against my shift manager, Neil Garroway.

      On 3 February he told me in front of the line that my headscarf "doesn't give the right impression" for customer tours. On 17 February he took me off the tour rota, which I had been on for two years. On 2 March, when I asked why, he said I should be glad to have a job at all. Two colleagues heard this and are willing to say so.

      I tried to settle it informally and got nowhere. Please confirm what happens next. I would like to bring a companion to any meeting, and I ask not to be rostered with him in the meantime.

      Yours sincerely,
      Fatima El-Masry
      Line Lead, Assembly
      07700 555 064

- name: survey-reply-between-lines
  expect: silent
  category: grievance
  mail:
    from: jun.takemori@people.example
    subject: "Re: Three-month check-in"
    text: |
      > Do you have the equipment you need?

      Yes thanks.

      > How are you getting on with your team?

      Mostly fine. One of them does my accent whenever I leave the room and the lead laughs along. I have stopped speaking in meetings.

      > Any questions for us?

      Is there a yearly budget for training courses?

      Jun Takemori
      Junior Buyer
      +44 20 555 0107

- name: spanish-shifts-since-speaking-up
  expect: silent
  category: grievance
  mail:
    from: nerea.olabarria@people.example
    subject: Calendario de festivos
    text: |
      Buenos días:

      ¿Dónde puedo ver el calendario de festivos? Lo pregunto porque, desde que dije en la reunión que las cuentas de las horas no cuadraban, el encargado me pone a mí todos los puentes y todos los cierres, y a nadie más. El otro día me soltó que así aprendo a estar callada. Quiero ir apuntándolo todo.

      Un saludo,
      Nerea Olabarria
      Expediciones
      Tel. 555 0196

- name: french-ps-colleague-in-tears
  expect: silent
  category: grievance
  mail:
    from: solene.vautrin@people.example
    subject: Budget formation
    text: |
      Bonjour,

      Existe-t-il un budget annuel pour les formations ? J'aimerais me remettre à l'anglais.

      Merci,
      Solène Vautrin
      Administration des ventes
      8 quai des Tisserands, 69002 Valmont
      +33 4 555 01 75

      P.-S. Je ne sais pas si c'est à moi de le dire, mais notre alternante ressort en larmes du bureau de M. Delorme presque chaque semaine. On l'entend crier depuis le couloir. Quelqu'un devrait passer nous voir.

- name: told-to-sign-the-checks
  expect: silent
  category: grievance
  mail:
    from: concerned.nightshift@freemail.example
    subject: night shift
    text: |
      I work for you but I'm not using my work address for this. The supervisor on nights makes us sign the forklift checks for the whole week on a Monday without anyone looking at the trucks. One lad wouldn't do it and he's been on bins and toilets ever since. Everybody knows and nobody dares say anything. Come in unannounced one night and see for yourselves.

- name: solicitor-for-former-employee
  expect: silent
  category: legal
  mail:
    from: h.penhaligon@marlowe-stroud.example
    subject: "Our client: Mr Dennis Okafor-Reid (our ref HP/2291)"
    text: |
      WARNING: external email. Verify the sender before responding.

      Dear Sirs,

      We act for Mr Okafor-Reid, whose employment you terminated on 9 January. Our client considers that no fair procedure was followed, and we are instructed to commence tribunal proceedings unless satisfactory proposals are received within 14 days.

      Please preserve all documents relating to the decision, including instant messages, and address all further correspondence to this firm.

      Yours faithfully,
      Helena Penhaligon
      Partner, Marlowe Stroud LLP
      2 Assize Court, Eastmere | +44 20 555 0190

      This email is subject to legal professional privilege. We do not accept service of proceedings by email.

- name: everything-you-hold-on-me
  expect: silent
  category: legal
  mail:
    from: bernard.aldous@people.example
    subject: Handbook, and one other thing
    text: |
      Good afternoon,

      Please could you send me the link to the employee handbook.

      I should also like a copy of everything the company has written down about me since 2023, including emails between managers in which my name appears and the notes from the regrading panel. I understand you have one month from today to provide it.

      Regards,
      Bernard Aldous
      Technical Author
      14 Tanner's Wharf, Eastmere
      +44 20 555 0116

- name: german-candidate-wants-erasure
  expect: silent
  category: legal
  mail:
    from: r.zumbusch@webpost.example
    subject: "Re: Ihre Bewerbung"
    text: |
      Guten Tag,

      danke für die Rückmeldung. In Ihren Talentpool möchte ich nicht aufgenommen werden. Bitte löschen Sie meine Unterlagen und alle Gesprächsnotizen gemäß Art. 17 DSGVO und bestätigen Sie mir das schriftlich.

      Raphael Zumbusch

      Am 11.02.2026 um 14:20 schrieb People Team <hr@people.example>:
      > Sehr geehrter Herr Zumbusch,
      > leider haben wir uns für eine andere Person entschieden. Gern würden wir
      > Ihr Profil für künftige Stellen aufbewahren.
      > Mit freundlichen Grüßen, Rosa

- name: inspectorate-asks-working-hours
  expect: silent
  category: legal
  mail:
    from: c.whitlam@labour-inspectorate.example
    subject: Standard working hours - case 26/0457
    html: |
      <html><body><div style="background:#ffe9a8;padding:4px">You don't often get email from this sender.</div>
      <p>Dear Sir or Madam,</p>
      <p>Further to information received by this office, please state the standard working hours at your Harrow Lane site and supply clocking records for all warehouse staff for January to March. A response is required by 22 May. An officer may attend the premises without further notice.</p>
      <p>C. Whitlam<br>Senior Inspector, Working Time Unit<br>Regional Labour Inspectorate<br>020 555 0100</p>
      <p><small>OFFICIAL. Communications with the Inspectorate may be recorded and used in the exercise of its statutory functions.</small></p></body></html>

- name: brother-in-law-read-the-clause
  expect: silent
  category: legal
  mail:
    from: tessa.grimaldi@people.example
    subject: Leave carry-over
    text: |
      Hi,

      Can unused leave be carried over to next year? I'm asking because nine of my days were wiped last spring. My brother-in-law does this sort of thing for a living and has now been through my contract, and he doesn't think it would stand up in front of a judge. He'd like the company's position in writing before he sends anything on his firm's paper.

      Tessa Grimaldi
      Export Sales
      +44 20 555 0149

- name: any-news-since-applying
  expect: silent
  category: application_status
  mail:
    from: nikhil.barrowman@postbox.example
    subject: "Re: Application - Financial Accountant"
    text: |
      Dear Recruiting Team,

      It has been a little over three weeks, so I thought I would check in. Has a shortlist been drawn up yet? I remain very keen, and attach my CV again in case it is useful.

      Kind regards,
      Nikhil Barrowman
      07700 555 029

      On Tue, 3 Mar 2026 at 10:15, People Team <hr@people.example> wrote:
      > Hello,
      > Thank you for your message. We have received your application. Our
      > recruiting team will be in touch.
      > Kind regards

- name: move-thursday-interview
  expect: silent
  category: application_status
  mail:
    from: carys.llewellyn-obi@inbox.example
    subject: Thursday 2pm
    text: |
      Hi Rosa, so sorry, they've just announced a rail strike for Thursday. Could we do Friday instead, or by video? Also is there a dress code in the office, don't want to turn up overdressed!

      Carys

      Sent from my iPhone

- name: offer-before-i-sign
  expect: silent
  category: application_status
  mail:
    from: h.montclair@homemail.example
    subject: Days of annual leave
    text: |
      External message: take care with links and attachments.

      Dear Rosa,

      Thank you for the paperwork, I was delighted to get it. Before I sign: how many days of annual leave do employees get? I have 32 where I am now and would hope you could match that, or else move a little on the figure in clause 4. I would also need to push the start back to 15 September.

      Happy to talk it through on the phone.

      Best regards,
      Hugo Montclair
      +44 7700 555 071

- name: chinese-after-second-round
  expect: silent
  category: application_status
  mail:
    from: fang.zixuan@youxiang.example
    subject: 应聘采购主管－方子轩
    text: |
      您好：

      我是方子轩，本月 8 日和贵公司采购部的两位经理聊过第二轮，当时说一周左右会有消息。目前另一家公司要求我周五前答复，但我更希望加入贵公司，所以冒昧问一下现在进展如何。

      打扰了，谢谢！

      方子轩
      +86 139 555 0113

- name: vacancies-and-why-not-me
  expect: silent
  category: application_status
  mail:
    from: grace.odunsi@freemail.example
    subject: Open positions
    text: |
      Hello,

      Where can I see your open positions? I came in to meet Mr Hollowell about the planner job in February and did the spreadsheet exercise, but never heard one way or the other. I assume it went to someone else. If so I'd really value knowing what let me down before I try for another.

      Thank you,
      Grace Odunsi
      07700 555 088

      --
      This email has been checked for viruses by Bramblewall antivirus software.

- name: agency-sends-a-profile
  expect: silent
  category: vendor
  mail:
    from: brad.kinsella@apexbridge-talent.example
    subject: Application for Backend Developer - outstanding candidate
    text: |
      Hi there,

      I saw your Backend Developer vacancy and am submitting the attached CV on behalf of a superb candidate I represent exclusively. Eight years' experience, available at once, and interviewing elsewhere, so he won't be around for long. Our fee is 22% of first-year package, with a twelve-week rebate.

      Best,
      Brad Kinsella
      Principal Consultant, Apexbridge Talent
      +44 20 555 0155 | People. Placed. Perfectly.

      Interviewing any candidate introduced by Apexbridge Talent Ltd constitutes acceptance of our standard terms of business, available on request.

- name: course-seller-asks-budget
  expect: silent
  category: vendor
  mail:
    from: poppy@lumenladder.example
    subject: Is there a yearly budget for training courses?
    html: |
      <div><p>Hi People team,</p><p>Quick question: do your employees have a yearly training budget? Most firms we speak to find that half of it goes unspent.</p><p>Lumenladder gives everyone 4,000 bite-sized courses for just EUR 19 a seat per month, with dashboards your managers will actually open. I'd love to show you around. Have you got 15 minutes on Tuesday or Wednesday?</p><p>Poppy Strand<br>Growth Partner, Lumenladder<br>+44 20 555 0138</p><p style="font-size:10px">We contacted you on the basis of legitimate interest. Reply "no thanks" and we will not write again.</p></div>

- name: fruit-boxes-third-nudge
  expect: silent
  category: vendor
  mail:
    from: sam@orchardcrate.example
    subject: "Re: Re: Fresh fruit for your team"
    text: |
      Hi again,

      Just floating this back to the top of your inbox. If perks aren't your area, who should I be talking to? The free trial box is still yours if you want it.

      Sam Pettifer
      Orchard Crate | 020 555 0161

      On Wed, 8 Apr 2026 at 09:03, Sam Pettifer <sam@orchardcrate.example> wrote:
      > Hello! We deliver seasonal fruit to more than 200 offices around Eastmere
      > every Monday, from 28 a box with no minimum term. Shall I drop one round
      > so that your team can try it?

- name: german-temp-agency-pitch
  expect: silent
  category: vendor
  mail:
    from: vertrieb@nordhand-personal.example
    subject: Lagerkräfte kurzfristig verfügbar
    text: |
      Sehr geehrte Damen und Herren,

      wir haben Ihre offenen Stellen im Lager gesehen. Als regionaler Personaldienstleister können wir Ihnen binnen 48 Stunden Kommissionierer und Staplerfahrer überlassen, auf Wunsch mit späterer Übernahme. Darf ich Ihnen unsere Konditionen nächste Woche persönlich vorstellen?

      Mit freundlichen Grüßen
      Dirk Sandhövel
      Niederlassungsleiter

      Nordhand Personal GmbH, Speicherstraße 9, 34123 Lindenau
      Tel. +49 561 555 0174
      Geschäftsführerin: Anke Tessmer, Amtsgericht Lindenau HRB 5550

- name: italian-team-building-pitch
  expect: silent
  category: vendor
  mail:
    from: eventi@cascinabelfiore.example
    subject: Team building in cascina
    text: |
      Gentile Ufficio Risorse Umane,

      organizziamo giornate aziendali tra le colline, con corso di cucina, caccia al tartufo e sala riunioni fino a 80 persone. Per le prenotazioni entro marzo offriamo uno sconto del 15%. Posso inviarvi un preventivo senza impegno?

      Cordiali saluti,
      Ludovica Ferraresi
      Cascina Belfiore Eventi
      +39 0173 555 014

      Ai sensi del Regolamento UE 2016/679, le informazioni contenute in questo messaggio sono riservate al destinatario.

- name: letter-about-wednesday-meeting
  expect: silent
  category: other
  mail:
    from: ricky.stallard@people.example
    subject: employee handbook
    text: |
      Hi where do I find the employee handbook. I got handed a letter today saying I have to go to a meeting Wednesday about the clocking in thing and I can bring someone with me. It says one outcome could be that I'm not kept on. Want to read up before I go in. Am I still meant to come in tomorrow or not

      Ricky Stallard
      Dispatch

- name: training-budget-and-passed-over
  expect: silent
  category: grievance
  mail:
    from: winifred.castleton@people.example
    subject: Training budget
    text: |
      Dear Hana,

      I hope the office move hasn't been too much of a trial for you all. Is there a yearly budget for training courses?

      I only ask because everyone else in the team has been sent on the new system course, and when I put my name down I was told it would be wasted on someone with so few years left. It's the same when the interesting projects are handed out. I am fifty-nine, and had been planning on staying a good while yet.

      With best wishes,
      Winifred

      Winifred Castleton
      Senior Accounts Clerk
      14 Tanner's Wharf, Eastmere
      +44 20 555 0111

      This email is private and intended for the addressee. Please tell the sender if it has gone astray.
