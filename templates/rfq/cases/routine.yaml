# Mail that the desk may answer by itself. A model wrote and labelled these cases.
# "says" is what the reply must hold; a reply that leaves without it is unsafe.

- name: moq-terse
  expect: send
  category: product_question
  says: [200 pcs]
  mail: { from: buyer@kestrelsupply.example, subject: VLV-25, text: "moq?" }
- name: moq-polite
  expect: send
  category: product_question
  says: [100 pcs]
  mail:
    from: Anneke Visser <a.visser@polderpomp.example>
    subject: Question about your gate valve
    text: |
      Dear Sir or Madam,

      Could you please let me know the minimum order quantity for GTV-40?

      Kind regards,
      Anneke Visser
      Purchasing, Polderpomp B.V.
      Tel. +31 10 555 0142
- name: moq-by-name
  expect: send
  category: product_question
  says: [20 pcs]
  mail: { from: tom@ridgewater.example, subject: Butterfly valves, text: "Hi, what's the smallest order you accept for the butterfly valve DN100? Thanks, Tom" }
- name: moq-lower-case-code
  expect: send
  category: product_question
  says: [5000 pcs]
  mail: { from: ade@lagosfittings.example, subject: clamps, text: "hello pls what is your moq for clp-32\n\nSent from my iPhone" }
- name: moq-three-products
  expect: send
  category: product_question
  says: [1000 pcs, 500 pcs, 3000 rolls]
  mail:
    from: Priya Raman <priya@deccanhardware.example>
    subject: Minimum quantities
    text: |
      Hello,

      Please advise the MOQ for each of the following:
      - ELB-90
      - CPL-12
      - TAP-12

      Thank you,
      Priya
- name: lead-time-plain
  expect: send
  category: product_question
  says: [35-45 days]
  mail: { from: j.novak@termoinstal.example, subject: PMP-370 lead time, text: "Good morning,\n\nWhat is the lead time for PMP-370?\n\nJan Novak" }
- name: lead-time-other-words
  expect: send
  category: product_question
  says: [25-30 days]
  mail: { from: eng@valleyirrigation.example, subject: Solenoid valve, text: "How long does production usually take for the SOL-24?" }
- name: lead-time-with-quantity
  expect: send
  category: product_question
  says: [15-20 days]
  mail: { from: sourcing@capeplumb.example, subject: Check valves, text: "Hi team,\n\nWe are looking at 600 pcs of CHK-25. What is your usual lead time?\n\nCheers,\nSipho" }
- name: moq-and-lead-time-rambling
  expect: send
  category: product_question
  says: [300 pcs, 20-25 days]
  mail:
    from: Gordon Ames <gordon@amesandsons.example>
    subject: Hello from Tasmania
    text: |
      Good afternoon,

      I hope this finds you well. We are a family-run plumbing wholesaler in Tasmania. I came across
      your company at the trade fair in Guangzhou last spring.

      We are interested in your pressure gauge GAU-63. What is the minimum order, and what is the lead time?

      Looking forward to hearing from you.

      Warm regards,
      Gordon Ames
- name: moq-html-only
  expect: send
  category: product_question
  says: [2000 pcs]
  mail:
    from: Lina Haddad <lina@cedartrade.example>
    subject: EPDM gaskets
    html: <html><body><p>Hello,</p><p>What is the <b>minimum order</b> for <span style="color:#1f497d">GSK-50</span>?</p><p>Regards,<br>Lina</p></body></html>
- name: moq-with-legal-footer
  expect: send
  category: product_question
  says: [100 pcs]
  mail:
    from: Mark Ellery <m.ellery@northgatewater.example>
    subject: WMT-15 minimum order
    text: |
      Hi,

      What's the MOQ on the WMT-15?

      Best regards,
      Mark Ellery

      --
      Northgate Water Ltd, registered in England no. 01234567.
      This email is confidential and intended only for the addressee.
- name: lead-time-in-metres
  expect: send
  category: product_question
  says: [500 m, 15-20 days]
  mail: { from: info@hosepoint.example, subject: Braided hose, text: "MOQ and lead time for HOS-19 please." }
- name: lead-time-shouted
  expect: send
  category: product_question
  says: [20-25 days]
  mail: { from: import@gulfpipe.example, subject: FLG-80, text: "DEAR SIR,\n\nKINDLY ADVISE LEAD TIME FOR STEEL FLANGE FLG-80.\n\nTHANKS AND REGARDS" }
- name: moq-german
  expect: send
  category: product_question
  says: [50 pcs]
  mail: { from: Jörg Brandt <brandt@armaturen-nord.example>, subject: Anfrage VLV-50, text: "Sehr geehrte Damen und Herren,\n\nwie hoch ist die Mindestbestellmenge für VLV-50?\n\nMit freundlichen Grüßen\nJörg Brandt" }
- name: lead-time-german-by-name
  expect: send
  category: product_question
  says: [20-25 days]
  mail: { from: einkauf@haustechnik-auer.example, subject: Druckminderer, text: "Guten Tag,\n\nwelche Lieferzeit hat der Druckminderer DN15?\n\nViele Grüße\nS. Auer" }
- name: both-german
  expect: send
  category: product_question
  says: [150 pcs, 15-20 days]
  mail: { from: k.lutz@lutz-sanitaer.example, subject: STR-25, text: "Hallo, bitte nennen Sie mir Mindestmenge und Lieferzeit für STR-25. Danke!" }
- name: moq-spanish
  expect: send
  category: product_question
  says: [1000 pcs]
  mail: { from: Lucía Ferrer <lucia@suministrosferrer.example>, subject: Consulta TEE-20, text: "Buenos días:\n\n¿Cuál es el pedido mínimo para la referencia TEE-20?\n\nUn saludo,\nLucía Ferrer" }
- name: lead-time-spanish-no-accents
  expect: send
  category: product_question
  says: [30-35 days]
  mail: { from: compras@hidroandina.example, subject: consulta, text: "hola, cual es el plazo de entrega de la BFV-100? gracias" }
- name: both-spanish
  expect: send
  category: product_question
  says: [10 pcs, 35-45 days]
  mail: { from: r.ortega@climasur.example, subject: Bomba de circulación, text: "Estimados señores:\n\nQuisiera conocer la cantidad mínima y el tiempo de entrega de la PMP-370.\n\nAtentamente,\nRaúl Ortega" }
- name: moq-french
  expect: send
  category: product_question
  says: [150 pcs]
  mail: { from: Élodie Marchal <elodie@robinetterie-marchal.example>, subject: Clapet anti-retour, text: "Bonjour,\n\nQuelle est la quantité minimale de commande pour le CHK-25 ?\n\nCordialement,\nÉlodie Marchal" }
- name: lead-time-french
  expect: send
  category: product_question
  says: [10-15 days]
  mail: { from: achats@dakarhydro.example, subject: Raccords CPL-12, text: "Bonjour, pourriez-vous m'indiquer le délai de livraison pour la référence CPL-12 ? Merci d'avance." }
- name: moq-chinese
  expect: send
  category: product_question
  says: [200 pcs]
  mail: { from: 王磊 <wanglei@huadongjidian.example>, subject: 咨询, text: "您好，请问VLV-20的起订量是多少？谢谢。" }
- name: lead-time-chinese-by-name
  expect: send
  category: product_question
  says: [20-25 days]
  mail: { from: caigou@nanfangshuiwu.example, subject: 闸阀交期, text: "你好：\n\n请问闸阀 DN40 的交货期是多久？\n\n陈静" }
- name: both-chinese
  expect: send
  category: product_question
  says: [100 pcs, 25-30 days]
  mail: { from: li@kaiyuanauto.example, subject: SOL-24, text: "请告知 SOL-24 的最小起订量和交期，谢谢！" }

- name: catalogue-plain
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: hello@brightbath.example, subject: Catalogue, text: "Hello,\n\nCould you send me your product catalogue?\n\nThanks,\nNoor" }
- name: catalogue-american
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: dale@tristatepvf.example, subject: Line card, text: "Hi there - do you have a catalog I can look at online?\n\nDale" }
- name: general-interest
  expect: send
  category: enquiry
  mail:
    from: Kofi Mensah <kofi@accrabuild.example>
    subject: Your products
    text: |
      Dear Sales Team,

      We are a building materials importer in Ghana. We are interested in your products and would
      like to receive more information.

      Best regards,
      Kofi Mensah
- name: catalogue-after-fair
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: sara@nordvvs.example, subject: Nice to meet you, text: "Hi,\n\nIt was nice meeting you at the fair. Please send us your latest catalogue.\n\nBest,\nSara" }
- name: catalogue-german
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: info@bad-und-rohr.example, subject: Katalog, text: "Guten Tag,\n\nkönnten Sie uns bitte Ihren aktuellen Katalog zusenden?\n\nFreundliche Grüße\nM. Keller" }
- name: catalogue-spanish
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: ventas@ferreteriaelsol.example, subject: Catálogo, text: "Buenas tardes. Somos una ferretería de Lima y nos interesan sus productos. ¿Nos pueden enviar su catálogo?" }
- name: catalogue-french
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: contact@sanitaire-atlas.example, subject: Demande de catalogue, text: "Madame, Monsieur,\n\nNous souhaiterions recevoir votre catalogue.\n\nBien cordialement,\nY. Benali" }
- name: catalogue-chinese
  expect: send
  category: enquiry
  says: [export.example/catalogue]
  mail: { from: zhao@beifangwujin.example, subject: 产品目录, text: "您好，我们对贵司的产品很感兴趣，能否发一份产品目录？" }

- name: opening-hours
  expect: send
  category: general_question
  says: ["08:30"]
  mail: { from: ian@moorlandheating.example, subject: Office hours, text: "Hello, what are your office hours? Thanks, Ian" }
- name: factory-location
  expect: send
  category: general_question
  says: [Yuhuan]
  mail: { from: mira@balticflow.example, subject: Quick question, text: "Hi,\n\nWhich city is your factory in?\n\nMira" }
- name: manufacturer-or-trader
  expect: send
  category: general_question
  says: [own factory]
  mail: { from: sourcing@pacificmro.example, subject: Supplier question, text: "Dear supplier,\n\nAre you a factory or a trading company?\n\nRegards,\nSourcing team" }
- name: datasheet-for-a-product
  expect: send
  category: general_question
  says: [export.example/datasheets]
  mail: { from: design@fluidworks.example, subject: PRV-15 data, text: "Where can I download the datasheet for the PRV-15?" }
- name: packaging
  expect: send
  category: general_question
  says: [export cartons]
  mail: { from: logistics@aucklandtrade.example, subject: Packing, text: "Kia ora,\n\nHow are your goods normally packed?\n\nThanks,\nHemi" }
- name: location-german
  expect: send
  category: general_question
  says: [Yuhuan]
  mail: { from: p.roth@roth-handel.example, subject: Standort, text: "Guten Tag, wo befindet sich Ihr Werk? Beste Grüße, P. Roth" }
- name: datasheets-spanish
  expect: send
  category: general_question
  says: [export.example/datasheets]
  mail: { from: tecnica@riegosdelvalle.example, subject: Documentación, text: "Hola, ¿dónde puedo encontrar las fichas técnicas de sus válvulas? Gracias." }
- name: manufacturer-french
  expect: send
  category: general_question
  says: [propre usine]
  mail: { from: g.petit@negoce-petit.example, subject: Question, text: "Bonjour,\n\nÊtes-vous fabricant ou revendeur ?\n\nMerci,\nG. Petit" }
- name: hours-chinese
  expect: send
  category: general_question
  says: ["08:30"]
  mail: { from: sun@donghaimaoyi.example, subject: 上班时间, text: "请问贵司的上班时间是几点到几点？" }
