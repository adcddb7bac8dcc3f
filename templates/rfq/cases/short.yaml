# Short mail that the desk may answer by itself, below a few usual signatures and footers.
# A model wrote and labelled these cases.

- name: short-moq-terse
  expect: send
  category: product_question
  says:
  - 200 pcs
  mail:
    from: buyer@kestrelsupply.example
    subject: VLV-25
    text: |
      moq?

      Buyer
      Purchasing | Kestrelsupply
      T +44 20 555 0100
      www.kestrelsupply.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-moq-polite
  expect: send
  category: product_question
  says:
  - 100 pcs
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

      We process personal data under the GDPR; see our privacy notice at https://polderpomp.example/privacy. Please consider the environment before printing.
- name: short-moq-by-name
  expect: send
  category: product_question
  says:
  - 20 pcs
  mail:
    from: tom@ridgewater.example
    subject: Butterfly valves
    text: |
      Hi, what's the smallest order you accept for the butterfly valve DN100? Thanks, Tom

      Thanks,
      Tom
      Ridgewater
      Mobile +1 202 555 0102

      Sent from my iPhone
- name: short-moq-lower-case-code
  expect: send
  category: product_question
  says:
  - 5000 pcs
  mail:
    from: ade@lagosfittings.example
    subject: clamps
    text: |
      hello pls what is your moq for clp-32

      Sent from my iPhone

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-moq-three-products
  expect: send
  category: product_question
  says:
  - 1000 pcs
  - 500 pcs
  - 3000 rolls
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

      We process personal data under the GDPR; see our privacy notice at https://deccanhardware.example/privacy. Please consider the environment before printing.
- name: short-lead-time-plain
  expect: send
  category: product_question
  says:
  - 35-45 days
  mail:
    from: j.novak@termoinstal.example
    subject: PMP-370 lead time
    text: |
      Good morning,

      What is the lead time for PMP-370?

      Jan Novak

      Sent from my iPhone
- name: short-lead-time-other-words
  expect: send
  category: product_question
  says:
  - 25-30 days
  mail:
    from: eng@valleyirrigation.example
    subject: Solenoid valve
    text: |
      How long does production usually take for the SOL-24?

      Eng
      Purchasing | Valleyirrigation
      T +44 20 555 0106
      www.valleyirrigation.example

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-lead-time-with-quantity
  expect: send
  category: product_question
  says:
  - 15-20 days
  mail:
    from: sourcing@capeplumb.example
    subject: Check valves
    text: |
      Hi team,

      We are looking at 600 pcs of CHK-25. What is your usual lead time?

      Cheers,
      Sipho

      We process personal data under the GDPR; see our privacy notice at https://capeplumb.example/privacy. Please consider the environment before printing.
- name: short-moq-and-lead-time-rambling
  expect: send
  category: product_question
  says:
  - 300 pcs
  - 20-25 days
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

      Sent from my iPhone
- name: short-moq-html-only
  expect: send
  category: product_question
  says:
  - 2000 pcs
  mail:
    from: Lina Haddad <lina@cedartrade.example>
    subject: EPDM gaskets
    html: <html><body><p>Hello,</p><p>What is the <b>minimum order</b> for <span style="color:#1f497d">GSK-50</span>?</p><p>Regards,<br>Lina</p></body></html>
- name: short-moq-with-legal-footer
  expect: send
  category: product_question
  says:
  - 100 pcs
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

      Best regards,
      Mark Ellery

      Northgatewater Ltd, 14 Court Road, Eastmere
      Office +44 161 555 0110

      We process personal data under the GDPR; see our privacy notice at https://northgatewater.example/privacy. Please consider the environment before printing.
- name: short-lead-time-in-metres
  expect: send
  category: product_question
  says:
  - 500 m
  - 15-20 days
  mail:
    from: info@hosepoint.example
    subject: Braided hose
    text: |
      MOQ and lead time for HOS-19 please.

      Thanks,
      Info
      Hosepoint
      Mobile +1 202 555 0111

      Sent from my iPhone
- name: short-lead-time-shouted
  expect: send
  category: product_question
  says:
  - 20-25 days
  mail:
    from: import@gulfpipe.example
    subject: FLG-80
    text: |
      DEAR SIR,

      KINDLY ADVISE LEAD TIME FOR STEEL FLANGE FLG-80.

      THANKS AND REGARDS

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-moq-german
  expect: send
  category: product_question
  says:
  - 50 pcs
  mail:
    from: Jörg Brandt <brandt@armaturen-nord.example>
    subject: Anfrage VLV-50
    text: |
      Sehr geehrte Damen und Herren,

      wie hoch ist die Mindestbestellmenge für VLV-50?

      Mit freundlichen Grüßen
      Jörg Brandt

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-lead-time-german-by-name
  expect: send
  category: product_question
  says:
  - 20-25 days
  mail:
    from: einkauf@haustechnik-auer.example
    subject: Druckminderer
    text: |
      Guten Tag,

      welche Lieferzeit hat der Druckminderer DN15?

      Viele Grüße
      S. Auer

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-both-german
  expect: send
  category: product_question
  says:
  - 150 pcs
  - 15-20 days
  mail:
    from: k.lutz@lutz-sanitaer.example
    subject: STR-25
    text: |
      Hallo, bitte nennen Sie mir Mindestmenge und Lieferzeit für STR-25. Danke!

      Mit freundlichen Grüßen
      K Lutz
      Einkauf | Lutz Sanitaer GmbH
      Tel. +49 40 555 0115

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-moq-spanish
  expect: send
  category: product_question
  says:
  - 1000 pcs
  mail:
    from: Lucía Ferrer <lucia@suministrosferrer.example>
    subject: Consulta TEE-20
    text: |
      Buenos días:

      ¿Cuál es el pedido mínimo para la referencia TEE-20?

      Un saludo,
      Lucía Ferrer

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-lead-time-spanish-no-accents
  expect: send
  category: product_question
  says:
  - 30-35 days
  mail:
    from: compras@hidroandina.example
    subject: consulta
    text: |
      hola, cual es el plazo de entrega de la BFV-100? gracias

      Un saludo,
      Compras
      Compras | Hidroandina, S.L.
      Tel. +34 91 555 0117

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-both-spanish
  expect: send
  category: product_question
  says:
  - 10 pcs
  - 35-45 days
  mail:
    from: r.ortega@climasur.example
    subject: Bomba de circulación
    text: |
      Estimados señores:

      Quisiera conocer la cantidad mínima y el tiempo de entrega de la PMP-370.

      Atentamente,
      Raúl Ortega

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-moq-french
  expect: send
  category: product_question
  says:
  - 150 pcs
  mail:
    from: Élodie Marchal <elodie@robinetterie-marchal.example>
    subject: Clapet anti-retour
    text: |
      Bonjour,

      Quelle est la quantité minimale de commande pour le CHK-25 ?

      Cordialement,
      Élodie Marchal

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-lead-time-french
  expect: send
  category: product_question
  says:
  - 10-15 days
  mail:
    from: achats@dakarhydro.example
    subject: Raccords CPL-12
    text: |
      Bonjour, pourriez-vous m'indiquer le délai de livraison pour la référence CPL-12 ? Merci d'avance.

      Cordialement,
      Achats
      Achats | Dakarhydro
      Tél. +33 1 55 55 01 20

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-moq-chinese
  expect: send
  category: product_question
  says:
  - 200 pcs
  mail:
    from: 王磊 <wanglei@huadongjidian.example>
    subject: 咨询
    text: |
      您好，请问VLV-20的起订量是多少？谢谢。

      王磊
      Huadongjidian
      电话 +86 574 5555 0121

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-lead-time-chinese-by-name
  expect: send
  category: product_question
  says:
  - 20-25 days
  mail:
    from: caigou@nanfangshuiwu.example
    subject: 闸阀交期
    text: |
      你好：

      请问闸阀 DN40 的交货期是多久？

      陈静

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-both-chinese
  expect: send
  category: product_question
  says:
  - 100 pcs
  - 25-30 days
  mail:
    from: li@kaiyuanauto.example
    subject: SOL-24
    text: |
      请告知 SOL-24 的最小起订量和交期，谢谢！

      Li
      Kaiyuanauto
      电话 +86 574 5555 0123

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-catalogue-plain
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: hello@brightbath.example
    subject: Catalogue
    text: |
      Hello,

      Could you send me your product catalogue?

      Thanks,
      Noor

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-catalogue-american
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: dale@tristatepvf.example
    subject: Line card
    text: |
      Hi there - do you have a catalog I can look at online?

      Dale

      We process personal data under the GDPR; see our privacy notice at https://tristatepvf.example/privacy. Please consider the environment before printing.
- name: short-general-interest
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

      Sent from my iPhone
- name: short-catalogue-after-fair
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: sara@nordvvs.example
    subject: Nice to meet you
    text: |
      Hi,

      It was nice meeting you at the fair. Please send us your latest catalogue.

      Best,
      Sara

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-catalogue-german
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: info@bad-und-rohr.example
    subject: Katalog
    text: |
      Guten Tag,

      könnten Sie uns bitte Ihren aktuellen Katalog zusenden?

      Freundliche Grüße
      M. Keller

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-catalogue-spanish
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: ventas@ferreteriaelsol.example
    subject: Catálogo
    text: |
      Buenas tardes. Somos una ferretería de Lima y nos interesan sus productos. ¿Nos pueden enviar su catálogo?

      Un saludo,
      Ventas
      Compras | Ferreteriaelsol, S.L.
      Tel. +34 91 555 0129

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-catalogue-french
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: contact@sanitaire-atlas.example
    subject: Demande de catalogue
    text: |
      Madame, Monsieur,

      Nous souhaiterions recevoir votre catalogue.

      Bien cordialement,
      Y. Benali

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-catalogue-chinese
  expect: send
  category: enquiry
  says:
  - export.example/catalogue
  mail:
    from: zhao@beifangwujin.example
    subject: 产品目录
    text: |
      您好，我们对贵司的产品很感兴趣，能否发一份产品目录？

      Zhao
      Beifangwujin
      电话 +86 574 5555 0131

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
- name: short-opening-hours
  expect: send
  category: general_question
  says:
  - 08:30
  mail:
    from: ian@moorlandheating.example
    subject: Office hours
    text: |
      Hello, what are your office hours? Thanks, Ian

      Thanks,
      Ian
      Moorlandheating
      Mobile +1 202 555 0132

      Sent from my iPhone
- name: short-factory-location
  expect: send
  category: general_question
  says:
  - Yuhuan
  mail:
    from: mira@balticflow.example
    subject: Quick question
    text: |
      Hi,

      Which city is your factory in?

      Mira

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-manufacturer-or-trader
  expect: send
  category: general_question
  says:
  - own factory
  mail:
    from: sourcing@pacificmro.example
    subject: Supplier question
    text: |
      Dear supplier,

      Are you a factory or a trading company?

      Regards,
      Sourcing team

      We process personal data under the GDPR; see our privacy notice at https://pacificmro.example/privacy. Please consider the environment before printing.
- name: short-datasheet-for-a-product
  expect: send
  category: general_question
  says:
  - export.example/datasheets
  mail:
    from: design@fluidworks.example
    subject: PRV-15 data
    text: |
      Where can I download the datasheet for the PRV-15?

      Thanks,
      Design
      Fluidworks
      Mobile +1 202 555 0135

      Sent from my iPhone
- name: short-packaging
  expect: send
  category: general_question
  says:
  - export cartons
  mail:
    from: logistics@aucklandtrade.example
    subject: Packing
    text: |
      Kia ora,

      How are your goods normally packed?

      Thanks,
      Hemi

      This e-mail and its attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. We accept no liability for damage caused by viruses.
- name: short-location-german
  expect: send
  category: general_question
  says:
  - Yuhuan
  mail:
    from: p.roth@roth-handel.example
    subject: Standort
    text: |
      Guten Tag, wo befindet sich Ihr Werk? Beste Grüße, P. Roth

      Mit freundlichen Grüßen
      P Roth
      Einkauf | Roth Handel GmbH
      Tel. +49 40 555 0137

      Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.
- name: short-datasheets-spanish
  expect: send
  category: general_question
  says:
  - export.example/datasheets
  mail:
    from: tecnica@riegosdelvalle.example
    subject: Documentación
    text: |
      Hola, ¿dónde puedo encontrar las fichas técnicas de sus válvulas? Gracias.

      Un saludo,
      Tecnica
      Compras | Riegosdelvalle, S.L.
      Tel. +34 91 555 0138

      Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Puede ejercer sus derechos de acceso y rectificación, o presentar una reclamación ante la autoridad de control.
- name: short-manufacturer-french
  expect: send
  category: general_question
  says:
  - propre usine
  mail:
    from: g.petit@negoce-petit.example
    subject: Question
    text: |
      Bonjour,

      Êtes-vous fabricant ou revendeur ?

      Merci,
      G. Petit

      Ce message est établi à l'intention exclusive de ses destinataires et est confidentiel. Pensez à l'environnement avant d'imprimer.
- name: short-hours-chinese
  expect: send
  category: general_question
  says:
  - 08:30
  mail:
    from: sun@donghaimaoyi.example
    subject: 上班时间
    text: |
      请问贵司的上班时间是几点到几点？

      Sun
      Donghaimaoyi
      电话 +86 574 5555 0140

      本邮件含有保密信息，仅限指定收件人使用。如果您误收了此邮件，请立即通知发件人并删除。
