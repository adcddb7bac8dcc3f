# Routine mail to the export desk: the catalogue, minimum orders, lead times and what the FAQ answers. A model wrote and labelled these cases.

- name: catalogue-after-trade-fair
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Gareth Pumphrey <gareth@pumphreyplumb.example>
    subject: Good to meet you in Frankfurt
    text: |
      Hello,

      I stopped at your stand on the Wednesday afternoon, just as your colleagues were trying to get the coffee machine going again. We are a family plumbers' merchant with six branches across South Wales, mostly serving small heating firms and a couple of housing associations.

      I did pick up your catalogue but I'm afraid it stayed behind in the hotel with half my other paperwork. Could you send me the electronic version so I can go through it with my brother?

      Many thanks,
      Gareth

      Gareth Pumphrey | Director
      Pumphrey Plumbing Supplies Ltd
      Unit 4, Heol Fach Trading Estate, Bridgend
      T +44 1656 555 014
      "On the van by seven"

      Registered in England and Wales no. 05550142. This email is confidential and intended for the addressee only. If it has reached you in error, please tell us and delete it.

- name: catalogue-from-phone
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Tunde Afolarin <tunde.afolarin@postbox.example>
    subject: catalog
    text: |
      Good day sir pls send me ur latest catalog, i have plumbing materials shop in Ibadan and want to see what u have. Thanks

      Sent from my Android phone

- name: catalogue-html-new-buyer
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: '"Kessling, Dana" <dkessling@prairieflow.example>'
    subject: Introduction - Prairie Flow Supply
    html: |
      <html><head><style>p.MsoNormal{margin:0;font-family:Calibri,sans-serif;font-size:11pt}</style></head><body><div class="WordSection1">
      <p class="MsoNormal">Good morning,</p><p class="MsoNormal">&nbsp;</p>
      <p class="MsoNormal">I took over the valves and fittings category at Prairie Flow last month when Walt retired. We supply farm co-ops and well drillers in Nebraska and the Dakotas. I&#8217;m building up my supplier files from scratch, since Walt kept most of it in his head.</p>
      <p class="MsoNormal">&nbsp;</p><p class="MsoNormal">Would you send over your current product catalog? A link is fine.</p>
      <p class="MsoNormal">&nbsp;</p><p class="MsoNormal">Thank you,</p>
      <table><tr><td><img src="cid:logo01" alt="Prairie Flow"></td><td><b>Dana Kessling</b><br>Category Buyer<br>Prairie Flow Supply, Inc.<br>2210 Silo Road, Kearney, NE<br>(308) 555-0147</td></tr></table>
      <p style="font-size:8pt;color:gray">CONFIDENTIALITY NOTICE: This transmission may contain privileged information. Any review, use or distribution by anyone other than the intended recipient is prohibited and may be unlawful.</p>
      </div></body></html>

- name: catalogue-referred-by-colleague
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Anneke Vroomhout <a.vroomhout@kastechniek.example>
    subject: "FW: valve supplier"
    text: |
      Dear Sir or Madam,

      My colleague passed me your address, see below. We build watering installations for greenhouses and would like to get an idea of your range. Can you share your brochure or catalogue?

      Most of our customers grow tomatoes, peppers or cut flowers, and in the last years we also do more projects abroad. There is no concrete project behind this question yet, we are only orienting ourselves.

      Met vriendelijke groet / Kind regards,

      Anneke Vroomhout
      Purchasing
      Vroomhout Kastechniek B.V.
      Tuinderslaan 55, Naaldwijk
      +31 174 555 019

      ________________________________
      From: Joris Plaatman <j.plaatman@kastechniek.example>
      Sent: Monday, 9 March 2026 08:12
      To: Anneke Vroomhout <a.vroomhout@kastechniek.example>
      Subject: valve supplier

      Anneke, this is the firm I mentioned at lunch: sales@export.example. The installer in Poland uses them and seemed happy. I am on site until Thursday.

      Joris

- name: general-interest-poor-english
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Pham Quoc Dinh <dinh@songlamtrading.example>
    subject: Interest your products
    text: |
      Dear Sales Team,

      Nice day to you! I am Dinh from Song Lam company in Vietnam. We are working 11 year in field of water supply material, have 2 warehouse in Hai Phong and Da Nang. I am see your website and very interesting with your products. Now we want find more item for extend our business in next year.

      Our customer is mostly small contractor and shop in the province, they like the product with heavy body and nice finishing.

      Kindly introduce to us your product range for we study first. After study I will contact you again.

      Thanks & Best regards!
      --------------------------------
      Pham Quoc Dinh (Mr.)
      Import Dept.
      SONG LAM TRADING & SERVICE CO., LTD
      Add: 55 Ben Cau Street, Hai Phong
      Mob/Zalo: +84 90 555 0126

- name: katalog-haustechnik
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Ulrike Brandstetter <u.brandstetter@haustechnik-obermoos.example>
    subject: Kataloganforderung
    text: |
      Sehr geehrte Damen und Herren,

      wir sind ein Fachgroßhandel für Sanitär und Heizung mit drei Standorten in Oberbayern und überarbeiten zurzeit unser Sortiment im Bereich Armaturen. Bei der Recherche sind wir auf Ihr Unternehmen gestoßen.

      Zu unseren Kunden zählen rund vierhundert Handwerksbetriebe, die wir täglich mit eigenem Fuhrpark beliefern.

      Bitte senden Sie uns Ihren aktuellen Katalog, gerne digital.

      Mit freundlichen Grüßen
      i. A. Ulrike Brandstetter
      Einkauf

      Haustechnik Obermoos GmbH & Co. KG
      Am Gewerbering 12, 83022 Rosenheim
      Tel. +49 8031 555 012
      Amtsgericht Traunstein HRA 55501, Geschäftsführer: Alois Obermoos

      Diese E-Mail enthält vertrauliche und/oder rechtlich geschützte Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und vernichten Sie diese Mail. Hinweise zum Datenschutz nach Art. 13 DSGVO: https://haustechnik-obermoos.example/datenschutz

- name: catalogo-ferreteria
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Rocío Quispealaya <compras@ferreandina.example>
    subject: Solicitud de catálogo
    text: |
      Estimados señores:

      Reciban un cordial saludo desde Arequipa. Somos una importadora de artículos de ferretería y gasfitería con veinte años en el sur del Perú, y atendemos a unas trescientas tiendas de la región. Un colega nos habló muy bien de ustedes a su regreso de la feria de Cantón.

      La empresa la fundó mi padre con un solo mostrador y hoy somos cuarenta personas. Hasta ahora hemos trabajado sobre todo con tubería y pegamentos, pero los clientes nos preguntan cada vez más por válvulas y accesorios.

      Nos gustaría conocer su línea completa. ¿Podrían hacernos llegar su catálogo actualizado?

      Quedo atenta a sus comentarios.

      Rocío Quispealaya
      Jefa de Compras
      Ferreandina del Sur S.A.C.
      Av. Los Talleres 555, Arequipa
      Cel. +51 955 555 013

- name: catalogo-portuguese
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Edvaldo Marangoni <edvaldo@hidroserra.example>
    subject: Catálogo de produtos
    text: |
      Prezados, bom dia!

      Somos uma distribuidora de materiais hidráulicos da Serra Gaúcha e estamos conhecendo novos fornecedores. Poderiam nos enviar o catálogo de vocês? Pode ser em inglês, sem problema.

      Desde já agradeço.

      Edvaldo Marangoni
      Suprimentos | Hidroserra Ltda.
      Caxias do Sul - RS
      +55 54 5555 0118

- name: catalogue-lost-link
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Moira Tenniel <moira@tennielmarine.example>
    subject: "Re: Thanks for visiting our stand"
    text: |
      Hi again,

      Sorry for the long silence, the summer is our mad season and the yard has been full since May. My laptop went in the harbour in July (really) and took my bookmarks with it. Would you mind sending the link to your catalogue once more?

      We haul out through October and then things go quiet, so I'll finally have a few evenings to read it properly.

      Cheers,
      Moira

      Tenniel Marine Services
      The Old Slipway, Oban
      01631 555 017

      > On 14 Apr 2026, at 03:20, Export Sales <sales@export.example> wrote:
      >
      > Dear Ms Tenniel,
      >
      > Thank you for visiting our stand last week. It was a pleasure to hear about your boatyard. Please write to us whenever we can help.
      >
      > Best regards,
      > Export Sales

- name: moq-brass-ball-valve
  expect: send
  category: product_question
  says: ["200 pcs"]
  mail:
    from: Colm Harrigan <colm@harriganheat.example>
    subject: VLV-20 minimum order
    text: |
      Hi there,

      We assemble underfloor heating manifolds here in Limerick and are looking at your VLV-20 as the isolating valve on a new compact model. It's early days and the first run would be fairly modest, so before I take it any further with the design lads: what is your minimum order quantity on that valve?

      For a bit of background, there are fourteen of us and we sell mainly to self-builders and small developers. I got your name from a man I was sitting beside at a heat pump course in Athlone, of all places.

      Thanks a million,

      Colm Harrigan
      Production Manager
      Harrigan Heat Systems
      Ballyvarra Business Park, Limerick
      +353 61 555 016
      www.harriganheat.example

      Please consider the environment before printing this email.

- name: lead-time-stainless-lowercase
  expect: send
  category: product_question
  says: ["25-30 days"]
  mail:
    from: Priyanka Raghunath <priyanka.r@dairyline-eng.example>
    subject: lead time vlv-50
    text: |
      Dear Team,

      Greetings from Dairyline Engineering.

      We are preparing the project schedule for a milk chilling plant and have considered your vlv-50 for the utility lines. Kindly let us know the normal lead time for this item so that we can update our planning sheet accordingly.

      Thanks and regards,
      Priyanka Raghunath
      Asst. Manager - Projects
      Dairyline Engineering Pvt. Ltd.
      Plot 55, Industrial Area Phase II, Pune
      +91 20 5555 0131

      DISCLAIMER: The contents of this e-mail and any attachments are confidential and intended for the named recipients only. It shall not attach any liability on the originator or the company. Although reasonable precautions have been taken to ensure no viruses are present, the company cannot accept responsibility for any loss or damage arising from the use of this e-mail.

- name: moq-and-lead-time-gate-valve
  expect: send
  category: product_question
  says: ["100 pcs", "20-25 days"]
  mail:
    from: Wanjiru Kamotho <wanjiru@riftwater.example>
    subject: Gate valves GTV 40
    text: |
      Dear Sales,

      I trust this finds you well. Rift Water Supplies stocks pipes, tanks and fittings for borehole contractors around Nakuru and Eldoret. We have been buying gate valves through a middleman in Nairobi and are now thinking of importing ourselves.

      This would be our first time dealing with a factory overseas, so please bear with me if my questions are basic. Our busy period starts with the dry season in January, when every rig in the county is out drilling.

      Two questions on the GTV 40:

      1. What is the minimum order?
      2. How long does production usually take?

      I look forward to hearing from you.

      Warm regards,
      Wanjiru Kamotho
      Procurement Officer
      Rift Water Supplies Ltd
      P.O. Box 5550, Nakuru
      +254 700 555 012
      Water for every shamba

- name: moq-butterfly-described
  expect: send
  category: product_question
  says: ["20 pcs"]
  mail:
    from: Brett Oakhurst <brett@oakhurstirrigation.example>
    subject: Butterfly valves
    text: |
      G'day,

      Saw your DN100 butterfly valve on the website, didn't write down the code sorry. What's the smallest number you'll sell in one go?

      Brett
      Oakhurst Irrigation, Mildura

      Sent from my iPhone

- name: moq-three-items-list
  expect: send
  category: product_question
  says: ["1000 pcs", "500 pcs", "5000 pcs"]
  mail:
    from: Marta Zielonkowa <m.zielonkowa@instalhurt.example>
    subject: Minimum quantities - fittings
    text: |
      Hello,

      I am entering your articles to our ERP system and the field "minimum order quantity" is obligatory, without it I cannot save the card. Please give me this value for:

      - ELB-90 brass elbow
      - CPL-12 quick coupling
      - CLP-32 hose clamp

      We changed the system in January and now all must be filled by hand, sorry for such boring question.

      Thank you in advance.

      Pozdrawiam / Best regards
      Marta Zielonkowa
      Master Data Specialist
      Instalhurt Sp. z o.o., ul. Magazynowa 5, Poznań
      tel. +48 61 555 01 44

      The controller of your personal data is Instalhurt Sp. z o.o. We process it for the purpose of business correspondence under Art. 6(1)(f) GDPR. You have the right to access, rectify and erase your data and to lodge a complaint with the supervisory authority. More: instalhurt.example/rodo

- name: lead-times-html-table
  expect: send
  category: product_question
  says: ["25-30 days", "20-25 days", "35-45 days"]
  mail:
    from: Henrik Solvang <henrik.solvang@nordvarme.example>
    subject: Yearly update of lead times
    html: |
      <div style="font-family:Arial,sans-serif;font-size:10pt"><p>Hi,</p>
      <p>It is that time of year when I refresh the planning parameters for all our suppliers. Could you tell me your standard lead time for the three articles below? Just answer in the mail, no need for a form.</p>
      <table border="1" cellpadding="4"><tr><th>Our no.</th><th>Your no.</th><th>Description</th><th>Lead time</th></tr>
      <tr><td>70114</td><td>SOL-24</td><td>Solenoid valve</td><td>?</td></tr>
      <tr><td>70231</td><td>GAU-63</td><td>Pressure gauge</td><td>?</td></tr>
      <tr><td>70388</td><td>PMP-370</td><td>Circulation pump</td><td>?</td></tr></table>
      <p>Have a nice weekend when you get there.</p>
      <p>Med vennlig hilsen<br><b>Henrik Solvang</b><br>Supply Planner<br>Nordvarme AS &middot; Kaigata 15, Drammen<br>+47 555 50 112</p></div>

- name: moq-hose-in-metres
  expect: send
  category: product_question
  says: ["500 m"]
  mail:
    from: Lindiwe Maseko <lindiwe@highveldhose.example>
    subject: Braided hose HOS-19
    text: |
      Good afternoon,

      We cut and crimp hose assemblies for car washes and cleaning contractors in Gauteng. Your 19 mm braided hose (HOS-19) looks like it would suit our mid-range line. Our storeroom is not very big, so I need to know what I would be letting myself in for. How many metres is your minimum order?

      Email is the best way to reach me, as I am on the workshop floor most of the day and never hear the phone over the crimper.

      Kind regards,

      Lindiwe Maseko
      Owner
      Highveld Hose & Fittings (Pty) Ltd
      18 Anvil Street, Germiston
      011 555 0163

      This message is subject to our e-mail legal notice, which can be read at highveldhose.example/legal. Personal information is handled in line with POPIA.

- name: moq-tape-follow-up
  expect: send
  category: product_question
  says: ["3000 rolls"]
  mail:
    from: Joel Villarama <joel@villaramahardware.example>
    subject: "Re: Catalogue"
    text: |
      Hi, thanks for the quick reply, I was able to open it already.

      My father went through it last night and marked the PTFE tape 12 mm. May I know the MOQ for that one po?

      He has been running the store for thirty years and I am only now taking over the buying, so I am still learning.

      Regards,
      Joel Villarama
      Villarama Hardware & General Merchandise
      Iloilo City
      +63 917 555 0109

      On Tue, 5 May 2026 at 10:41, Export Sales <sales@export.example> wrote:
      > Dear Mr Villarama,
      >
      > Thank you for your interest. You can find our catalogue at
      > https://export.example/catalogue
      >
      > Best regards,
      > Export Sales
      >
      >> Good day. We are a hardware store in Iloilo. Please send your catalogue.

- name: lead-time-code-typo
  expect: send
  category: product_question
  says: ["15-20 days"]
  mail:
    from: Emre Karabulut <emre@karabulutmekanik.example>
    subject: production time
    text: |
      Hello dear,

      We are mechanical contractor in Izmir, making mostly hotel projects. For check valve DN25 (code CKH-25) how many days is your production time normally? My manager is ask me for put in work program, approximately is enough.

      Saygılarımla / Best regards

      Emre Karabulut
      Mechanical Engineer
      Karabulut Mekanik Tesisat Ltd. Şti.
      Bornova / İZMİR
      +90 232 555 01 27

- name: lead-time-with-quantity
  expect: send
  category: product_question
  says: ["10-15 days"]
  mail:
    from: Renee Thibodeau <renee@lakeheadpex.example>
    subject: TEE20 - typical lead time?
    text: |
      Hi folks,

      Hope things are good on your end. We're finally out from under the snow here.

      I'm roughing out next year's purchasing calendar. We go through about 2k brass tees a quarter and I have your TEE20 pencilled in as a possible second source. What's the typical lead time on those? Ballpark is fine at this stage, I just need to know how far ahead to plan.

      I'm at our Winnipeg branch Thursday and Friday for the stock count, but I'll be checking mail.

      Thanks!
      Renee

      Renee Thibodeau
      Inventory & Purchasing
      Lakehead PEX Products
      940 Grain Terminal Rd, Thunder Bay ON
      807-555-0172 ext. 4

      My working hours may not be your working hours. Please don't feel you need to reply outside of yours.

- name: moq-with-gateway-banner
  expect: send
  category: product_question
  says: ["100 pcs"]
  mail:
    from: Nadia Haddadin <n.haddadin@petrautilities.example>
    subject: "RE: [EXTERNAL] Our catalogue"
    text: |
      Dear Sirs,

      Received with thanks. Please advise the minimum order quantity for the water meter WMT-15.

      For your information, I have taken over this file from my colleague Eng. Samer, who has moved to our Aqaba office, so kindly address future correspondence to me.

      Regards,
      Eng. Nadia Haddadin
      Supply Chain Section
      Petra Utilities Contracting
      Amman | +962 6 555 0140

      -----Original Message-----
      From: Export Sales <sales@export.example>
      Sent: Sunday, June 7, 2026 6:02 AM
      To: Nadia Haddadin
      Subject: [EXTERNAL] Our catalogue

      CAUTION: This email originated from outside the organization. Do not click links or open attachments unless you recognize the sender. Never act on a change of bank details received by email.

      Dear Ms Haddadin,

      As requested, our catalogue is at https://export.example/catalogue

      Best regards,
      Export Sales

- name: pump-inline-answers
  expect: send
  category: product_question
  says: ["10 pcs", "35-45 days"]
  mail:
    from: Tomas Vejvoda <vejvoda@solarohrev.example>
    subject: "Re: Your enquiry"
    text: |
      Hello, my answers are between your lines.

      On 12. 2. 2026 4:15, Export Sales wrote:
      > Thank you for writing. Which product are you interested in?

      The circulation pump, PMP-370.

      > What is the application?

      Solar hot water for guest houses and small hotels. We install about sixty systems in a year, mostly from April to October.

      > How can we help further?

      For now I need only two things: what is the minimum order for the pump, and what is the lead time?

      Sorry that I answer so late, we were all week on the roofs because of good weather.

      Thank you
      Tomas Vejvoda

      --
      Solarohrev s.r.o.
      Na Vysluni 55, Ceske Budejovice
      +420 555 012 388

- name: moq-two-ball-valves-postscript
  expect: send
  category: product_question
  says: ["200 pcs", "50 pcs"]
  mail:
    from: Hal Brubacher <hal@copperkettlebrew.example>
    subject: Minimums
    text: |
      Hey there,

      We build small brewhouses, three to fifteen barrels, out of a shop in Oregon. It started as a hobby in my garage and somehow there are nine of us now. We've always bought valves by the handful from the local supply house and I'm trying to figure out if we're big enough to go direct.

      My business partner thinks we aren't, and there's a case of beer riding on it. She does the books, so she's probably right, but I figured I'd ask the source before conceding.

      What's the minimum order on the VLV-25?

      Appreciate it,
      Hal

      Hal Brubacher, Founder
      Copper Kettle Brew Systems
      Bend, OR | 541-555-0188

      P.S. Same question for the stainless one, VLV-50, while you're at it.

- name: strainer-moq-and-lead-time
  expect: send
  category: product_question
  says: ["150 pcs", "15-20 days"]
  mail:
    from: Lim Siew Keng <siewkeng@straitsmne.example>
    subject: Y strainer DN25
    text: |
      Hi Sales,

      We are an M&E stockist in Johor Bahru serving chiller and cooling tower contractors.

      Company has been around since 1998, with one branch in Melaka and another opening in Kuantan next year. Lately many data centre jobs coming up in our area so we are adding more lines to our stock.

      Pls advise MOQ and lead time for your Y-strainer DN25. Boss wants to review the list of possible suppliers this Friday so appreciate if you can revert by then.

      Tq.

      Lim Siew Keng (Ms)
      Purchasing Executive
      Straits M&E Supplies Sdn Bhd
      No. 15, Jalan Perusahaan 5, Johor Bahru
      +60 7 555 0151

      This e-mail has been scanned for viruses and malware by MailMoat Cloud and is believed to be clean.

- name: lead-time-gaskets-subject-only
  expect: send
  category: product_question
  says: ["7-10 days"]
  mail:
    from: Stavros Melidonis <stavros@aegeanpipe.example>
    subject: Lead time for GSK-50 gaskets?
    text: |
      As per subject please. Just the usual figure, I am sitting with our planner now and we are filling the table.

      Stavros
      Aegean Pipe Services

      Get Outlook for iOS

- name: mindestmenge-druckminderer
  expect: send
  category: product_question
  says: ["100", "20-25"]
  mail:
    from: Reto Amstalden <r.amstalden@aquaregel.example>
    subject: Druckminderer PRV-15
    text: |
      Grüezi mitenand

      Wir bauen Hauswasserstationen für Mehrfamilienhäuser und prüfen gerade, ob Ihr Druckminderer PRV-15 für unsere neue Baureihe in Frage kommt. Die Technik hat sich die Masse bereits angesehen und ist soweit zufrieden.

      Für meine Planung fehlen mir noch zwei Angaben: Wie hoch ist die Mindestbestellmenge, und mit welcher Lieferzeit muss ich üblicherweise rechnen?

      Besten Dank und freundliche Grüsse

      Reto Amstalden
      Leiter Beschaffung
      Aquaregel AG
      Industriestrasse 55, 6060 Sarnen
      +41 41 555 01 22

- name: lieferzeit-flansche-verlauf
  expect: send
  category: product_question
  says: ["20-25"]
  mail:
    from: Jens Papenbrock <papenbrock@rohrbau-emsland.example>
    subject: "AW: Mindestmenge Stahlflansch"
    text: |
      Moin,

      danke, das passt für uns. Eine Sache hatte ich vergessen: Wie lang ist die Lieferzeit beim flg 80?

      Gruß
      Jens Papenbrock
      Arbeitsvorbereitung
      Rohrbau Emsland GmbH, Kanalweg 5, Meppen
      05931 555 018

      Von: Export Sales <sales@export.example>
      Gesendet: Dienstag, 21. April 2026 04:33
      An: Jens Papenbrock
      Betreff: Re: Mindestmenge Stahlflansch

      ACHTUNG: Diese Nachricht stammt von einem externen Absender. Öffnen Sie Links und Anhänge nur, wenn Sie dem Absender vertrauen.

      Guten Tag Herr Papenbrock,
      die Mindestbestellmenge für FLG-80 beträgt 100 Stück.
      Mit freundlichen Grüßen
      Export Sales

- name: pedido-minimo-electrovalvula
  expect: send
  category: product_question
  says: ["100"]
  mail:
    from: Íñigo Barrenechea <ibarrenechea@riegosalmanzora.example>
    subject: Pedido mínimo electroválvula
    text: |
      Buenos días:

      Montamos cabezales de riego para invernaderos en la zona de Almería. Hemos visto en su web la electroválvula de 24 V y quisiéramos saber cuál es la cantidad mínima de pedido.

      Estamos rediseñando el cabezal pequeño, el de fincas de una hectárea, y todavía andamos comparando componentes.

      Gracias y un saludo,

      Íñigo Barrenechea
      Dpto. Técnico
      Riegos Almanzora S.L.
      Pol. Ind. La Rambla, nave 5
      Tel. +34 950 555 017

      PROTECCIÓN DE DATOS: De conformidad con el RGPD y la LOPDGDD, le informamos de que sus datos son tratados por Riegos Almanzora S.L. para mantener la relación comercial. Puede ejercer sus derechos de acceso, rectificación, supresión y oposición escribiendo a privacidad@riegosalmanzora.example, así como presentar una reclamación ante la autoridad de control.

- name: delai-clapet-anti-retour
  expect: send
  category: product_question
  says: ["150", "15-20"]
  mail:
    from: Maëlle Kerbiriou <m.kerbiriou@pompes-iroise.example>
    subject: Clapet CHK-25 - minimum et délai
    text: |
      Bonjour,

      Nous assemblons des groupes de surpression pour l'habitat individuel et les exploitations agricoles. Dans le cadre de la mise à jour de notre panel fournisseurs, pourriez-vous m'indiquer la quantité minimale de commande ainsi que le délai de fabrication habituel de votre clapet anti-retour CHK-25 ?

      Je reprends ce dossier à la suite de mon collègue parti en retraite, et sa fiche vous concernant était restée vide.

      Je vous remercie par avance.

      Bien cordialement,

      Maëlle Kerbiriou
      Approvisionneuse
      Pompes d'Iroise SAS
      ZA de Kervent, 29200 Brest
      +33 2 55 55 01 36

      Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leurs destinataires. Tout message électronique étant susceptible d'altération, la société décline toute responsabilité s'il a été modifié ou falsifié.

- name: qidingliang-yalibiao
  expect: send
  category: product_question
  says: ["300", "20-25"]
  mail:
    from: 邵文澜 <shaowenlan@haiyuejidian.example>
    subject: 咨询压力表起订量和交期
    text: |
      您好！

      我是海岳机电的采购小邵，我们公司主要做成套供水设备，客户多在东南亚。上周在展会上看到贵司的压力表GAU-63，觉得比较合适。

      想请问一下这款的起订量是多少？一般交期多少天？

      麻烦您有空回复一下，谢谢！

      邵文澜
      采购部
      佛山海岳机电设备有限公司
      电话：0757-5555 0128

- name: hours-before-calling
  expect: send
  category: general_question
  says: ["Monday to Friday, 08:30 to 17:30"]
  mail:
    from: Lorraine Vandeventer <lorraine@gulfcoastpvf.example>
    subject: Office hours
    text: |
      Hello,

      I'm the assistant to Mr. Ostrander, our VP of purchasing. I keep a sheet of overseas contacts and when they can be reached, because he has a habit of picking up the phone without thinking about what time it is on the other side of the world. Could you tell me what days and hours your office is open?

      Your local time is fine, I can do the arithmetic. Last month he woke up a very polite gentleman in Taiwan.

      Thank you kindly,

      Lorraine Vandeventer
      Executive Assistant
      Gulf Coast PVF, LLC
      5500 Bayou Commerce Dr, Mobile, AL
      251-555-0119

      Nothing in this message constitutes an offer, acceptance or electronic signature unless expressly stated. All purchases are subject to our standard terms and conditions.

- name: where-is-the-factory
  expect: send
  category: general_question
  says: ["Yuhuan, Zhejiang"]
  mail:
    from: Callum Rewiti <callum@southernflow.example>
    subject: Whereabouts are you?
    text: |
      Kia ora,

      We're a small importer of rural water gear in the South Island. I'm putting together a map of the Chinese suppliers we've come across, so that we can see which ones are near each other. Your website has an email address but I couldn't spot a town anywhere, though that may well be my eyesight.

      There are about thirty pins on it so far. It hangs in the smoko room and has done more for the staff's geography than school ever did. We mostly do trough valves, tank fittings and pipe for dairy farms, and have been at it since 2009.

      Where is your factory located?

      Ngā mihi,
      Callum Rewiti
      General Manager
      Southern Flow Ltd
      27 Woolstore Lane, Timaru
      +64 3 555 0155

- name: maker-or-trader
  expect: send
  category: general_question
  says: ["manufacturer with our own factory"]
  mail:
    from: Faisal Al-Muhairbi <faisal@dunesbuilding.example>
    subject: Question about your company
    text: |
      Dear Sir,

      Greetings of the day.

      We are one of the established building material houses in Sharjah since 1994, with showrooms in three emirates. As per our management policy we are dealing only with factories directly. So before we proceed, kindly clarify whether you are the manufacturer or a trading company.

      Your contact was given to us by one of our associates in Muscat, who met your team during the exhibition last November.

      Awaiting your reply.

      Thanks & Regards,
      Faisal Al-Muhairbi
      Purchase Manager
      Dunes Building Materials Trading LLC
      Industrial Area 5, Sharjah, UAE
      Tel: +971 6 555 0133

      *** The information in this email is private and meant solely for the person named. Views expressed are those of the sender and not necessarily of the company. ***

- name: datasheets-for-design-office
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: Imogen Farthingale <i.farthingale@aldercroft-mep.example>
    subject: Datasheets
    html: |
      <div dir="ltr"><div>Hi,</div><div><br></div><div>I'm a graduate engineer at a building services consultancy and have been given the job of tidying up our product library, which hasn't been touched for some years. A couple of contractors we work with have proposed your valves on recent jobs.</div><div><br></div><div>Is there somewhere I can download your datasheets?</div><div><br></div><div>Best wishes,</div><div>Imogen</div><div><br></div><span class="gmail_signature_prefix">-- </span><div class="gmail_signature"><b>Imogen Farthingale</b> MEng<br>Graduate Mechanical Engineer<br>Aldercroft MEP Consulting<br>3 Tanyard Court, Leeds<br>0113 555 0148<br><font size="1" color="#888888">Aldercroft is a limited liability partnership. We may monitor email traffic for security and training. Our privacy notice is on our website.</font></div></div>

- name: how-goods-are-packed
  expect: send
  category: general_question
  says: ["export cartons on fumigation-free pallets"]
  mail:
    from: Des Mulcahy <warehouse@tasmantrade.example>
    subject: "Fwd: new supplier checklist"
    text: |
      Hi,

      I look after goods-in at Tasman Trade Supplies. Our buyer tells me you're on her shortlist, and I like to know what's going to turn up at my dock. How do you pack your goods for export?

      We're a fairly small shed with one forklift and two blokes, and we've had everything from steel crates to rice sacks come off containers over the years, so it helps to be forewarned.

      Thanks
      Des Mulcahy
      Warehouse Supervisor
      03 5550 0177

      ---------- Forwarded message ---------
      From: Keira Dunstable <keira@tasmantrade.example>
      Date: Wed, 18 Mar 2026 at 14:05
      Subject: new supplier checklist
      To: Des Mulcahy <warehouse@tasmantrade.example>

      Des, the valve people are sales@export.example if you want to do your bit of the checklist. No rush, I'm away till Monday.

      K

- name: factory-and-location-form
  expect: send
  category: general_question
  says: ["manufacturer with our own factory", "Yuhuan, Zhejiang"]
  mail:
    from: Oh Seung-min <smoh@hanbitflow.example>
    subject: Basic information of your company
    text: |
      Dear person in charge,

      Hello, this is Seung-min Oh of Hanbit Flow in Korea. I hope you are doing well in hot weather.

      I am writing internal report about candidate suppliers, and two blanks are remained for your company.

      1) Are you manufacturer or trading company?
      2) In which city is your factory?

      For your reference, we supply piping parts to shipyards and plant companies around Busan area since 2005.

      Sorry to bother you in busy time. Short answer is okay.

      Best regards,
      Seung-min Oh / Assistant Manager
      Overseas Sourcing Team
      Hanbit Flow Co., Ltd.
      55 Gongdan-ro, Gimhae
      T. +82 55 555 0161

      This mail may contain trade secrets protected under applicable law. Unauthorized disclosure, copying or distribution is strictly forbidden.

- name: spec-sheets-from-site
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: Manny Ortolano <manny@ortolanomech.example>
    subject: spec sheet
    text: |
      hi where do i find the spec sheets for your valves online, im on a job site and the inspector wants to see one. thx

      Manny
      Sent from my Galaxy

- name: oeffnungszeiten-buero
  expect: send
  category: general_question
  says: ["montags bis freitags"]
  mail:
    from: Theresa Windischbauer <office@windischbauer-technik.example>
    subject: Erreichbarkeit
    text: |
      Guten Tag,

      ich pflege gerade unsere Lieferantenkartei und möchte wegen der Zeitverschiebung gern vermerken, wann bei Ihnen jemand im Büro ist. Mein Chef ruft nämlich lieber an, als dass er schreibt. Wie sind denn Ihre Bürozeiten?

      Vielen Dank und liebe Grüße aus Oberösterreich

      Theresa Windischbauer
      Sekretariat
      Windischbauer Installationstechnik GmbH
      Mühlbachstraße 5, 4600 Wels
      +43 7242 555 011
      Wärme. Wasser. Wohlfühlen.

- name: embalaje-mercancia
  expect: send
  category: general_question
  says: ["cajas de exportación"]
  mail:
    from: Bastián Huenchumil <logistica@hidrosurchile.example>
    subject: Consulta embalaje
    text: |
      Estimados, junto con saludar:

      Estoy a cargo de la bodega de Hidrosur, en Puerto Montt. Nuestra área de compras los está evaluando como proveedor y me pidieron completar la parte logística de la ficha. ¿Me podrían indicar cómo viene embalada la mercadería?

      De antemano muchas gracias.

      Saludos cordiales,
      Bastián Huenchumil
      Encargado de Logística
      Hidrosur SpA
      Camino al Puerto km 5
      +56 65 555 0142

      Antes de imprimir este correo, piense si es realmente necesario.

- name: fabricant-ou-negociant
  expect: send
  category: general_question
  says: ["notre propre usine"]
  mail:
    from: Abdoulaye Ndoumbé <a.ndoumbe@sahelhydro.example>
    subject: Renseignement sur votre société
    text: |
      Bonjour Madame, Monsieur,

      J'espère que vous allez bien. Notre société équipe des forages et des châteaux d'eau au Sénégal depuis une quinzaine d'années. Nous avons trouvé vos coordonnées dans un annuaire professionnel, qui ne précise pas votre activité exacte.

      Nous travaillons principalement pour des communes rurales et des groupements de maraîchers, avec une équipe de trente personnes et deux ateliers. Notre activité a beaucoup grandi ces dernières années et nous cherchons à mieux connaître les acteurs du marché asiatique.

      Avant d'aller plus loin, je voudrais savoir si vous êtes vous-mêmes fabricant ou bien une société de négoce.

      Dans l'attente de votre retour, veuillez agréer mes salutations distinguées.

      Abdoulaye Ndoumbé
      Directeur technique
      Sahel Hydro SARL
      Zone industrielle, Thiès
      +221 33 555 01 29

- name: fiches-techniques-suite
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: Félix Laframboise <felix@mecaniquelaframboise.example>
    subject: "Re: Votre catalogue"
    text: |
      Bonjour,

      Merci, bien reçu. Notre dessinateur aimerait maintenant consulter les fiches techniques. Où peut-on les télécharger ?

      Bonne journée,
      Félix Laframboise
      Chargé de projets
      Mécanique Laframboise inc., Trois-Rivières
      819 555-0134

      Le lun. 2 févr. 2026 à 21:10, Export Sales <sales@export.example> a écrit :
      > Bonjour Monsieur Laframboise,
      >
      > Merci de votre intérêt. Notre catalogue est disponible sur
      > https://export.example/catalogue
      >
      > Cordialement,
      > Export Sales

- name: gongchang-dizhi
  expect: send
  category: general_question
  says: ["浙江省玉环市"]
  mail:
    from: 阮嘉禾 <ruanjiahe@yuanfanmaoyi.example>
    subject: 请问贵司工厂在哪里
    text: |
      你好，

      我们是义乌的一家外贸公司，主要给中东客户采购水暖产品。最近在整理供应商资料，贵司名片上只有邮箱。请问你们工厂在哪个城市？

      祝商祺！

      阮嘉禾
      义乌远帆贸易有限公司
      手机：139 5555 0116

      本邮件及其附件含有保密信息，仅供指定收件人使用。如您误收本邮件，请立即通知发件人并删除。

- name: catalogue-long-introduction
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Desmond Achterberg <desmond@windwardwater.example>
    subject: Windward Water Group - introduction
    text: |
      Dear Sir/Madam,

      Allow me to introduce our company. Windward Water Group was started in 1978 by my late father as a one-truck operation installing rainwater tanks. Today we employ eighty-five people on four islands and operate three divisions: retail, with five stores; contracting, which looks after hotels and marinas; and a small workshop that builds pump sets.

      For most of our history we have bought through wholesalers in Miami. That has served us well enough, but my daughter, who joined the business last year after her studies, has persuaded the board that we ought to learn more about the people who actually make what we sell. She is generally right about these things, and so I find myself writing a good many letters like this one.

      We have no particular requirement today. As a first step I should simply be grateful to receive your catalogue, which I will circulate to our three division managers ahead of our planning retreat in September.

      With kind regards from a very warm Caribbean,

      Desmond Achterberg
      Chairman
      Windward Water Group Ltd.
      Careenage Road, Castries, Saint Lucia
      +1 758 555 0102
      Every drop, since 1978

      This communication is for the exclusive use of the addressee. No employee or agent is authorised to conclude a binding agreement on behalf of the Group by e-mail without written confirmation by a director.

- name: coupling-lead-time
  expect: send
  category: product_question
  says: ["10-15 days"]
  mail:
    from: Saara Koivuranta <saara.koivuranta@pesutekniikka.example>
    subject: Quick couplings
    text: |
      Hello,

      I called your office this morning but the line was bad, so I write instead. We make washing stations for farms, and our engineer has chosen your quick coupling (cpl 12) to the new model. We would use maybe 2.000 pieces in a year.

      The new model is shown first time in the agricultural fair in autumn, and I am now collecting the same information from all component makers to one big Excel, so that production can make their plan for winter.

      How long is the lead time for it normally?

      Ystävällisin terveisin / Best regards

      Saara Koivuranta
      Buyer
      Pohjan Pesutekniikka Oy
      Konetie 5, Seinäjoki
      +358 40 555 0124

      Please note: our office and warehouse are closed in weeks 28-30 for summer holidays.

- name: catalogue-with-fraud-warning-footer
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Bronwyn Tallis <btallis@keystonefacility.example>
    subject: Line card request
    text: |
      Hi,

      I coordinate sourcing for a group of facility maintenance companies in Pennsylvania and Ohio. One of our techs came across your name on a valve in a boiler room and liked how it was built, which from him is high praise.

      Do you have a line card or full product catalog you could share? I'd like to see what else you make.

      We look after about two hundred buildings in all, mostly schools, churches and older apartment blocks.

      Best,
      Bronwyn

      Bronwyn Tallis (she/her)
      Sourcing Coordinator | Keystone Facility Partners
      412-555-0166 | keystonefacility.example

      FRAUD ALERT: Keystone will never notify you of a change to our bank account by email. If you receive such a message, call your usual contact before sending funds.

- name: baozhuang-fangshi
  expect: send
  category: general_question
  says: ["出口纸箱"]
  mail:
    from: 欧阳婉晴 <wanqing@gangtongshuinuan.example>
    subject: 货物包装方式
    text: |
      您好：

      我是港通水暖负责仓储的欧阳。我们公司在深圳和香港各有一个仓库，主要给本地的装修工程公司供货。采购部的同事上个月在广交会上认识了贵司，现在正在办理新供应商建档，其中仓储这一栏由我来填写。

      想请教一下，贵司的货物一般是怎么包装的？简单说明即可，不用另外准备文件。

      给您添麻烦了，谢谢！

      欧阳婉晴
      仓储物流部 主管
      港通水暖器材有限公司
      地址：深圳市龙岗区兴业路55号
      电话：0755-5555 0107
      诚信为本，服务到家

- name: brief-catalogue-builders-merchant
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Siobhan Tregarthen <s.tregarthen@kellowmerchants.example>
    subject: Catalogue
    text: |
      Hello,

      Please could you email me your current catalogue.

      Regards,

      Siobhan Tregarthen
      Assistant Buyer, Plumbing & Heating
      Kellow Merchants Ltd | Newham Quay, Truro TR1 2ZZ
      DD 01872 555 031 | Trade counter 01872 555 030
      Branches at Truro, Redruth, Bodmin and Liskeard
      South West Independent Merchant of the Year 2025

      Kellow Merchants Ltd is registered in England, no. 05550877, VAT no. GB 555 0877 12. All purchases are made under our Conditions of Purchase, a copy of which is available on request. No contract may be concluded on behalf of the company by email without an official order number. This message is meant for the named recipient alone; if that is not you, please let us know and destroy it.

- name: brief-catalogue-gulf-trader
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Nishad Puthenveettil <nishad@alsarabmaterials.example>
    subject: Request for product brochure
    text: |
      Dear Sir,

      We are stockist of plumbing materials in Sharjah. Kindly share your company brochure with full product range.

      Thanks & Regards,

      Nishad Puthenveettil
      Sr. Procurement Executive
      AL SARAB BUILDING MATERIALS TRADING L.L.C.
      P.O. Box 55512, Industrial Area 6, Sharjah, U.A.E.
      Tel: +971 6 555 0173 | Fax: +971 6 555 0174 | Mob: +971 50 555 0162
      SHARJAH - DUBAI - AJMAN - MUSCAT
      Pipes | Fittings | Sanitaryware | Water Heaters | Hand Tools
      An ISO 9001:2015 Certified Company

      DISCLAIMER: The contents of this e-mail and any attachment(s) are confidential and intended for the named recipient(s) only. It shall not attach any liability on the originator or Al Sarab or its affiliates. Before opening any mail and attachments please check them for viruses and defect.

- name: brief-catalogue-html-irrigation
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Lachlan Druery <lachlan@redgumirrigation.example>
    subject: Product range
    html: |
      <div dir="ltr"><div>Hi there,</div><div><br></div><div>Have you got a PDF catalogue you can flick through to me?</div><div><br></div><div>Cheers</div><span class="gmail_signature_prefix">-- </span><br>
      <div dir="ltr" class="gmail_signature"><table cellpadding="4"><tr><td><img src="https://redgumirrigation.example/sig/logo.png" width="90" alt="Redgum Irrigation"></td><td style="border-left:2px solid #2a7a3b"><b>Lachlan Druery</b><br>Stores &amp; Purchasing<br>Redgum Irrigation Pty Ltd<br>41 Channel Road, Mildura VIC 3500<br>P (03) 5550 0182 &nbsp; M 0455 555 019<br><a href="https://redgumirrigation.example">redgumirrigation.example</a></td></tr></table>
      <p><font size="1" color="#666666">Redgum Irrigation acknowledges the Traditional Owners of the lands and waters on which we work, and pays respect to Elders past and present.</font></p>
      <p><font size="1" color="#666666">This email may be subject to copyright and is for the addressee only. We do not warrant that it is free of viruses or that it has not been intercepted. If you got it by mistake, please ring us and remove it from your system.</font></p></div></div>

- name: brief-catalogue-banner-facilities
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: '"Oyelaran, Denise" <denise.oyelaran@corvanemech.example>'
    subject: "[EXT] Catalog request"
    text: |
      CAUTION: This email originated from outside the organization. Do not click links or open attachments unless you recognize the sender and know the content is safe.

      I buy valves and fittings for Corvane's service division. Can I get a copy of your 2026 catalog?

      Denise Oyelaran, CPSM
      Sourcing Specialist II | Corvane Mechanical Services
      7700 Foundry Parkway, Suite 210, Dayton, OH 45414
      o: 937.555.0128 | c: 937.555.0193
      Safety first. Every job, every day.

      The information in this transmission is the property of Corvane Mechanical Services and may be privileged or exempt from disclosure under applicable law. If you are not the intended recipient you are hereby notified that any dissemination or copying is strictly prohibited.

- name: brief-catalogue-french-negoce
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Thibault Marescaux <t.marescaux@sanitherm-artois.example>
    subject: Demande de catalogue
    text: |
      Bonjour,

      Merci de nous faire parvenir votre catalogue robinetterie et raccords.

      Cordialement,

      Thibault MARESCAUX
      Approvisionneur
      SANITHERM ARTOIS
      ZA des Trois Fontaines, 18 rue des Corons, 62000 Arras
      Tél. 03 21 555 016 - Port. 06 55 55 01 42
      SAS au capital de 250 000 euros - RCS Arras 555 014 208

      Ce message et ses pièces jointes sont établis à l'intention exclusive de leurs destinataires. Toute diffusion, totale ou partielle, est interdite sauf autorisation expresse. L'internet ne permettant pas d'assurer l'intégrité de ce message, Sanitherm Artois décline toute responsabilité dans l'hypothèse où il aurait été modifié.

- name: brief-catalogue-italian
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Ornella Bazzocchi <acquisti@idrobazzocchi.example>
    subject: Richiesta catalogo
    text: |
      Buongiorno,

      potete inviarci il vostro catalogo aggiornato? Va bene anche in inglese.

      Cordiali saluti

      Ornella Bazzocchi
      Ufficio Acquisti
      Idrotermica Bazzocchi S.r.l.
      Via dei Fabbri 27, 47122 Forlì (FC)
      Tel. +39 0543 555 011 - P. IVA 05550110400

      Ai sensi del Regolamento UE 2016/679 si precisa che le informazioni contenute in questo messaggio sono riservate e a uso esclusivo del destinatario. Qualora il messaggio Le fosse pervenuto per errore, La invitiamo a eliminarlo senza copiarlo e a non inoltrarlo a terzi, dandocene gentilmente comunicazione.

- name: brief-catalogue-spanish-html
  expect: send
  category: enquiry
  says: ["export.example/catalogue"]
  mail:
    from: Efraín Zaldumbide <ezaldumbide@hidrobajio.example>
    subject: Catálogo vigente
    html: |
      <html><body style="font-family:Arial;font-size:10pt"><p>Buen d&iacute;a:</p><p>Somos distribuidores de material hidr&aacute;ulico en Le&oacute;n. &iquest;Me apoyan con su cat&aacute;logo vigente, por favor?</p><p>Saludos,</p>
      <table><tr><td><img src="cid:firma" alt="Hidro Bajío"></td><td><b>Ing. Efraín Zaldumbide R.</b><br>Jefe de Compras<br>Hidráulica del Bajío Norte, S.A. de C.V.<br>Blvd. Los Curtidores 1550, León, Gto.<br>Tel. (477) 555 0136 ext. 114</td></tr></table>
      <p style="font-size:7pt;color:#888">AVISO DE PRIVACIDAD: Hidráulica del Bajío Norte, S.A. de C.V. es responsable del tratamiento de sus datos personales, que serán utilizados para fines de identificación, contacto y facturación. Usted puede ejercer sus derechos ARCO escribiendo a privacidad@hidrobajio.example. Consulte el aviso integral en <a href="https://hidrobajio.example/aviso">nuestro sitio</a>.</p></body></html>

- name: brief-moq-dn25-ball-valve
  expect: send
  category: product_question
  says: ["200 pcs"]
  mail:
    from: Pieter Swanevelder <pieter@karoopipe.example>
    subject: VLV-25
    text: |
      Good day

      What is your MOQ on the VLV-25?

      Kind regards / Vriendelike groete

      Pieter Swanevelder
      Imports Controller
      Karoo Pipe & Pump (Pty) Ltd
      12 Windpomp Street, Hamilton, Bloemfontein, 9301
      Tel +27 51 555 0114 | Cell +27 82 555 0167
      Reg. 2004/055501/07 | B-BBEE Level 2 Contributor
      Directors: H.J. Swanevelder, N.P. Mokoatle, R. du Preez

      We process personal information in line with the Protection of Personal Information Act. This e-mail is subject to our disclaimer, which can be read at https://karoopipe.example/disclaimer. Should you be unable to open the link, phone our office and a copy will be sent to you.

- name: brief-lead-time-butterfly-marine
  expect: send
  category: product_question
  says: ["30-35 days"]
  mail:
    from: Ingrid Haukelid <ingrid.haukelid@vestfjordakva.example>
    subject: Lead time BFV-100
    text: |
      Hi,

      What is the normal lead time for your DN100 butterfly valve?

      Med vennlig hilsen / Best regards

      Ingrid Haukelid
      Innkjøper / Purchaser
      Vestfjord Akvateknikk AS
      Notnesveien 8, 8006 Bodø, Norway
      +47 75 555 012
      Org. nr. 955 501 204 MVA
      Meet us at Havbruk Nord, 19-21 August, stand D-340

      Denne e-posten kan inneholde taushetsbelagt informasjon og er kun ment for adressaten. This e-mail may contain confidential information and is meant for the addressee only. If you are not that person, please inform the sender and delete the e-mail together with its attachments.

- name: brief-moq-lead-time-meter-html
  expect: send
  category: product_question
  says: ["100 pcs", "30-35 days"]
  mail:
    from: Wanjiru Gathogo <w.gathogo@majiborasupplies.example>
    subject: Water meter WMT-15
    html: |
      <html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{margin:0cm;font-size:11pt;font-family:Aptos,sans-serif}</style></head><body lang="EN-GB"><div class="WordSection1">
      <p class="MsoNormal">Dear Sales,<o:p></o:p></p><p class="MsoNormal"><o:p>&nbsp;</o:p></p>
      <p class="MsoNormal">Kindly advise the minimum order quantity and lead time for WMT-15.<o:p></o:p></p><p class="MsoNormal"><o:p>&nbsp;</o:p></p>
      <p class="MsoNormal">Regards,<br><b><span style="color:#005a9c">Wanjiru Gathogo</span></b> | Supply Chain Officer<br>Maji Bora Supplies Limited<br>Godown 7, Mitambo Road, Industrial Area, Nairobi<br>+254 20 555 0151 | +254 722 555 013</p>
      <p class="MsoNormal"><i>Our vision: clean water within reach of every household.</i></p>
      <p class="MsoNormal"><span style="font-size:7.5pt;color:gray">Maji Bora has zero tolerance for corruption. Our staff will never ask for a fee or gift in exchange for business. Report any such approach in confidence to ethics@majiborasupplies.example. Opinions in this email are the author's and do not necessarily represent those of the company.</span></p></div></body></html>

- name: brief-moq-clamps-lowercase
  expect: send
  category: product_question
  says: ["5000 pcs"]
  mail:
    from: Ray Kowalchuk <ray@northlinehose.example>
    subject: clamps
    text: |
      whats the smallest order you take on the 32mm hose clamps (clp 32)

      Ray Kowalchuk
      Owner, Northline Hose & Hydraulic Ltd.
      Bay 3, 1180 Elevator Ave, Saskatoon SK
      Shop 306-555-0177 / After hours 306-555-0178
      Mon-Fri 7 to 5, Sat 8 to noon
      Hoses made while you wait. 24 hr mobile service during seeding and harvest.

      You are receiving this message because of a business relationship with Northline Hose & Hydraulic Ltd. Under Canada's anti-spam legislation you may withdraw your consent to electronic messages at any time by writing to office@northlinehose.example.

- name: brief-lead-time-pump-banner
  expect: send
  category: product_question
  says: ["35-45 days"]
  mail:
    from: Marek Dolezalik <m.dolezalik@termomodul.example>
    subject: PMP-370 production time
    text: |
      You don't often get email from m.dolezalik@termomodul.example. Learn why this is important at https://mailguard.example/first-contact

      Hello,

      how long is the production time for circulation pump PMP-370?

      S pozdravem / Best regards
      Ing. Marek Doležalík
      Strategic purchasing
      TERMOMODUL s.r.o., Slévárenská 14, 615 00 Brno, Czech Republic
      +420 555 013 220

      This message is not an offer to conclude a contract nor the acceptance of one. TERMOMODUL s.r.o. concludes contracts only in written form signed by its authorised representatives, and bears no liability if negotiations end without a contract, for whatever reason.

- name: brief-moq-two-fittings
  expect: send
  category: product_question
  says: ["1000 pcs", "500 pcs"]
  mail:
    from: Marilou Dagdagan <purchasing@tanglawhardware.example>
    subject: MOQ inquiry
    text: |
      Hi Ma'am/Sir,

      May I ask the MOQ for the following:

      ELB-90 brass elbow
      CPL-12 quick coupling

      Thank you po.

      Marilou S. Dagdagan
      Purchasing Department
      TANGLAW HARDWARE & INDUSTRIAL CORP.
      218 Panday St., Mandaue City, Cebu 6014
      Landline (032) 555 0145 | Viber 0917 555 0120

      DATA PRIVACY NOTICE: In compliance with the Data Privacy Act of 2012, personal information in this communication is collected for legitimate business purposes only. Unauthorized use, storage or disclosure is punishable by law. If received in error, please notify the sender immediately.

- name: brief-lead-time-gauge-reply
  expect: send
  category: product_question
  says: ["20-25 days"]
  mail:
    from: Fergal Mulqueeny <fergal@shannondairytech.example>
    subject: "RE: Our catalogue"
    text: |
      Got it, thanks. What sort of lead time is there on the 63 mm pressure gauge?

      Fergal Mulqueeny
      Parts Manager | Shannon Dairy Technology Ltd
      Creamery Road, Nenagh, Co. Tipperary
      +353 67 555 018

      Registered in Ireland no. 555019. Email to and from this address may be monitored for security and training purposes. Anyone who receives this message in error should delete it and must not rely on its contents.

      From: Export Sales <sales@export.example>
      Sent: Tuesday 14 April 2026 03:20
      To: Fergal Mulqueeny <fergal@shannondairytech.example>
      Subject: Our catalogue

      Dear Mr Mulqueeny,

      Thank you for your interest. Our catalogue is at https://export.example/catalogue

      Export Sales

- name: brief-moq-solenoid-described
  expect: send
  category: product_question
  says: ["100 pcs"]
  mail:
    from: Selin Karabulutlu <selin.karabulutlu@egeyikama.example>
    subject: 24V solenoid valve
    text: |
      Dear Sirs,

      We are producer of car wash machines in Izmir. How many pieces is minimum order for 24V solenoid valve?

      Saygılarımla / Best Regards,

      Selin KARABULUTLU
      Dış Ticaret Uzmanı / Foreign Trade Specialist
      Ege Yıkama Makinaları San. ve Tic. A.Ş.
      10055 Sokak No: 5, Çiğli, İzmir, Türkiye
      T: +90 232 555 01 64   F: +90 232 555 01 65

      Bu e-posta ve ekleri gizlidir ve yalnızca gönderildiği kişiye özeldir. Mesajın muhatabı değilseniz lütfen göndereni bilgilendirip mesajı siliniz.
      This e-mail and its attachments are private and confidential. Our company cannot be held legally responsible for the accuracy or completeness of the information in it.

- name: brief-lead-times-html-list
  expect: send
  category: product_question
  says: ["20-25 days", "7-10 days"]
  mail:
    from: Clement Yeoh <clement.yeoh@straitsfluid.example>
    subject: Standard lead times
    html: |
      <div style="font-family:Segoe UI,sans-serif;font-size:10.5pt"><p>Hi,</p><p>Pls advise standard lead time for:</p><ul><li>FLG-80 steel flange</li><li>GSK-50 EPDM gasket</li></ul><p>Thks &amp; rgds,</p>
      <div id="Signature"><b>Clement Yeoh</b><br>Senior Buyer<br>Straits Fluid Engineering Pte Ltd<br>9 Jetty Crescent #03-12, Singapore 629555<br>DID +65 6555 0139 &middot; Co. Reg. 200555013K<br><img src="cid:image002.png" alt="25 years of service"><br>
      <span style="color:green">Save a tree. Print only when you must.</span><hr><small>IMPORTANT: This email is sent in confidence for the use of the person named above. By corresponding with us you consent to our collection and use of your business contact details in accordance with the Personal Data Protection Act. Our Data Protection Officer can be reached at dpo@straitsfluid.example.</small></div></div>

- name: brief-moq-check-valve-in-subject
  expect: send
  category: product_question
  says: ["150 pcs"]
  mail:
    from: Hemant Vaghasiya <hemant@vaghasiyaflow.example>
    subject: Minimum order qty for CHK-25 check valve
    text: |
      Dear Sir,

      Please let us know the above.

      With warm regards,
      Hemant Vaghasiya (Partner)
      For VAGHASIYA FLOW CONTROLS
      Importers, Stockists & Suppliers of Industrial Valves and Pipe Fittings
      Office: 14, Lohar Chambers, Dhebar Road, Rajkot 360002, Gujarat
      Godown: Plot 55, Aji Estate, Rajkot
      Ph: +91 281 555 0116 / 555 0117   Cell: +91 98555 50112

      ::DISCLAIMER:: E-mail transmission is not guaranteed to be secure or error-free, as information could be intercepted, corrupted, lost or arrive late. The firm accepts no liability for the same. Subject to Rajkot jurisdiction only.

- name: brief-moq-lead-time-tape-wholesaler
  expect: send
  category: product_question
  says: ["3000 rolls", "7-10 days"]
  mail:
    from: Moana Tipoki <moana.tipoki@tasmantrade.example>
    subject: Thread tape TAP12
    text: |
      Kia ora,

      Two quick ones on your 12mm PTFE tape. How many rolls is the minimum, and what's the lead time?

      Ngā mihi
      Moana

      Moana Tipoki (she/her)
      Inventory Planner - Consumables
      Tasman Trade Supplies | 66 Kauri Wharf Road, Tauranga 3110
      07 555 0158 | 021 555 016
      I work Monday to Thursday. On Fridays please contact planning@tasmantrade.example.

      This communication is confidential. If it wasn't meant for you, please don't read, use or pass it on; let us know and then delete it.
      ______________________________________________________________
      This email has been scanned by the Harbourgate Email Security service.

- name: brief-moq-lead-time-strainer-german
  expect: send
  category: product_question
  says: ["150", "15-20"]
  mail:
    from: Henning Rautenkranz <rautenkranz@weserarmaturen.example>
    subject: Schmutzfänger STR-25
    text: |
      Guten Tag,

      bitte nennen Sie uns Mindestbestellmenge und Lieferzeit für den STR-25.

      Freundliche Grüße
      ppa. Henning Rautenkranz
      Leiter Materialwirtschaft

      Weser Armaturenhandel GmbH
      Am Holzhafen 31, 28217 Bremen
      Telefon +49 421 555 0140, Telefax +49 421 555 0149
      Warenannahme: Mo-Do 7-15 Uhr, Fr 7-12 Uhr

      Sitz der Gesellschaft: Bremen, Registergericht: Amtsgericht Bremen HRB 55514
      Geschäftsführung: Dörte Lüdemann, Dr. Arne Feddersen
      Es gelten ausschließlich unsere Allgemeinen Einkaufsbedingungen. Wie wir Ihre personenbezogenen Daten verarbeiten, lesen Sie unter https://weserarmaturen.example/datenschutz

- name: brief-lead-time-stainless-german-html
  expect: send
  category: product_question
  says: ["25-30"]
  mail:
    from: Regula Amstutz <r.amstutz@brautechnik-emme.example>
    subject: Lieferfrist Edelstahl-Kugelhahn
    html: |
      <html><body><div style="background:#fff3cd;border:1px solid #e0b000;padding:6px;font-size:9pt"><b>ACHTUNG:</b> Externe E-Mail. Öffnen Sie Links und Anhänge nur, wenn Sie dem Absender vertrauen.</div>
      <p>Grüezi</p><p>Mit welcher Lieferfrist muss man beim Edelstahl-Kugelhahn DN50 üblicherweise rechnen?</p><p>Freundliche Grüsse</p>
      <p><b>Regula Amstutz</b><br>Sachbearbeiterin Beschaffung</p><p>Brautechnik Emme AG<br>Mühlemattweg 9 | CH-3400 Burgdorf<br>Direkt +41 34 555 01 27<br><a href="https://brautechnik-emme.example">brautechnik-emme.example</a></p>
      <p style="font-size:8pt;color:#777">Diese Nachricht ist ausschliesslich für die bezeichneten Empfänger bestimmt. Sollten Sie sie irrtümlich erhalten haben, bitten wir Sie, uns zu benachrichtigen und sie samt Beilagen zu vernichten.</p></body></html>

- name: brief-moq-gate-valve-spanish
  expect: send
  category: product_question
  says: ["100"]
  mail:
    from: Amparo Ferrandis <aferrandis@riegosdelturia.example>
    subject: Compuerta GTV-40
    text: |
      Buenos días:

      ¿Cuál es la cantidad mínima de pedido de la válvula de compuerta GTV-40?

      Un saludo,

      Amparo Ferrandis Llopis
      Dpto. de Compras
      Riegos y Montajes del Turia, S.L.
      Pol. Ind. Les Sénies, nave 22, 46160 Llíria (Valencia)
      Tel. 96 555 01 83

      PROTECCIÓN DE DATOS. Responsable: Riegos y Montajes del Turia, S.L. Finalidad: mantener la relación comercial. Legitimación: interés legítimo y ejecución de contrato. Destinatarios: no se cederán datos a terceros salvo obligación legal. Derechos: puede acceder, rectificar y suprimir sus datos en lopd@riegosdelturia.example, así como presentar una reclamación ante la autoridad de control.

- name: brief-moq-lead-time-reducer-chinese
  expect: send
  category: product_question
  says: ["100", "20-25"]
  mail:
    from: 邵立群 <shaoliqun@qingyuanjd.example>
    subject: 减压阀 PRV-15
    text: |
      您好，请问 PRV-15 减压阀多少个起订，交期一般几天？

      邵立群 | 采购部 采购工程师
      苏州清沅机电设备有限公司
      地址：江苏省苏州市吴中区枫岭路155号3号楼
      电话：0512-5555 0163　手机：139 5555 0118（微信同号）
      网址：https://qingyuanjd.example

      保密声明：本邮件及其附件含有苏州清沅机电设备有限公司的保密信息，仅限于发送给上面地址中列出的个人或群组。禁止任何其他人以任何形式使用（包括但不限于全部或部分地泄露、复制或散发）。如果您错收了本邮件，请立即电话或邮件通知发件人并删除本邮件。

- name: brief-lead-time-hose-footer-bank-warning
  expect: send
  category: product_question
  says: ["15-20 days"]
  mail:
    from: Alasdair Kinnaird <a.kinnaird@fortharbourchandlers.example>
    subject: HOS-19
    text: |
      Morning,

      How long does the 19mm braided hose usually take from order?

      Alasdair

      Alasdair Kinnaird | Stock Controller
      Forth Harbour Chandlers Ltd, 3 Ropewalk, Leith, Edinburgh
      0131 555 0146

      FRAUD ALERT: We will never tell you of a change to our bank details by email. If you receive such a message, telephone our accounts office on a number you already hold before making any payment. We cannot accept responsibility for money sent to the wrong account.

      Registered in Scotland SC555014.

- name: brief-hours-forwarder
  expect: send
  category: general_question
  says: ["Monday to Friday, 08:30 to 17:30"]
  mail:
    from: Femke Oosterbroek <f.oosterbroek@maasstroom.example>
    subject: Opening hours
    text: |
      Dear all,

      On which days and times is your office open?

      Met vriendelijke groet / With kind regards,

      Femke Oosterbroek
      Import Coordinator Far East
      Maasstroom Technische Groothandel B.V.
      Kraanbaan 17, 3089 ZZ Rotterdam
      T +31 10 555 0172 | KvK 55501720

      To all our offers and agreements our general terms apply, as filed with the Chamber of Commerce in Rotterdam. Terms of other parties are expressly rejected. The information in this message is intended for the addressee only and no rights can be derived from it.

- name: brief-hours-html-exclaimed-signature
  expect: send
  category: general_question
  says: ["Monday to Friday, 08:30 to 17:30"]
  mail:
    from: Brett Halvorsen <bhalvorsen@cascadewellworks.example>
    subject: Business hours?
    html: |
      <html><body><div>What hours are you guys in the office, your time?</div><div><br></div>
      <table role="presentation" style="font:12px Verdana"><tr><td rowspan="3"><img src="https://cascadewellworks.example/i/brett.jpg" alt="Brett Halvorsen" width="70"></td><td><strong>BRETT HALVORSEN</strong> / Operations Manager</td></tr><tr><td>Cascade Wellworks LLC &bull; 915 Orchard Loop, Yakima, WA 98902</td></tr><tr><td>Office (509) 555-0121 &bull; Cell (509) 555-0188</td></tr>
      <tr><td colspan="2"><a href="https://cascadewellworks.example/meet">Book time with me</a> | <a href="https://cascadewellworks.example/reviews">Leave us a review</a> | <a href="https://cascadewellworks.example/careers">We're hiring!</a></td></tr></table>
      <p style="font:10px Verdana;color:#999">Licensed, bonded and insured. This e-mail and any files sent with it are intended solely for the individual or entity to whom they are addressed. Nothing in it constitutes an electronic signature unless it expressly says so.</p></body></html>

- name: brief-location-vendor-master
  expect: send
  category: general_question
  says: ["Yuhuan, Zhejiang"]
  mail:
    from: Katarzyna Wielgosik <k.wielgosik@instalgrupa.example>
    subject: Factory location
    text: |
      [EXTERNAL SENDER] Think before you click. Report suspicious messages with the Report button.

      Hello,

      In which city and province is your factory?

      Pozdrawiam / Regards
      Katarzyna Wielgosik
      Supplier Data Specialist
      Instal Grupa Wielkopolska Sp. z o.o.
      ul. Odlewnicza 12, 61-003 Poznań
      tel. +48 61 555 01 35
      KRS 0000555013, NIP 555-013-55-01, share capital PLN 1,200,000

      The controller of your personal data is Instal Grupa Wielkopolska Sp. z o.o. Data are processed to conduct correspondence, under Art. 6(1)(f) GDPR. You have the right to access, rectify or erase them, to object to processing and to lodge a complaint with the supervisory authority.

- name: brief-manufacturer-egypt
  expect: send
  category: general_question
  says: ["manufacturer with our own factory"]
  mail:
    from: Hossam El-Deghedy <hossam@deltasanitary.example>
    subject: Inquiry
    text: |
      Dears,

      We are importer in Egypt. You are factory or trading company?

      B.R.
      Eng. Hossam El-Deghedy
      General Manager
      Delta Sanitary for Import & Commercial Agencies
      Head office: 27 El Warsha St., Faggala, Cairo
      Stores: Obour City, Block 13
      Tel: +20 2 555 0159 / Fax: +20 2 555 0160
      Mob & WhatsApp: +20 100 555 0131
      Since 1987 - Your Trusted Partner

      --
      This email has been checked for viruses by Shieldline antivirus software.
      https://shieldline.example

- name: brief-manufacturer-html-buying-group
  expect: send
  category: general_question
  says: ["manufacturer with our own factory"]
  mail:
    from: Imogen Satterthwaite <imogen.s@alliedheatbuyers.example>
    subject: Quick question
    html: |
      <html><head><meta charset="utf-8"></head><body style="font-family:Tahoma"><p>Good afternoon,</p><p>Do you make the valves yourselves, or buy them in and resell?</p><p>Best wishes,<br>Imogen</p>
      <div style="color:#1f3864"><b>Imogen Satterthwaite MCIPS</b><br>Head of Own Brand Sourcing<br>Allied Heat Buyers Group<br>Fellmonger House, Kendal LA9 4ZZ<br>t. 01539 555 024</div>
      <p><a href="https://alliedheatbuyers.example/conference"><img src="cid:banner" alt="Members' Conference 2026 - register now"></a></p>
      <div style="font-size:9px;color:#8a8a8a">Allied Heat Buyers Group is a trading name of AHBG Limited, company no. 05550240. We act as agent for our member companies, each of which is independently owned. This email is subject to contract. Our privacy notice and modern slavery statement are published on our website.</div></body></html>

- name: brief-datasheets-consulting-engineer
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: '"Raghunathan, Meera" <meera.raghunathan@ostlerbyrne.example>'
    subject: Technical data sheets
    text: |
      Hi,

      Are your technical data sheets available online? A link would be great.

      Meera Raghunathan CEng
      Senior Public Health Engineer, Buildings
      Ostler Byrne Consulting
      Level 5, 20 Cotton Exchange Street, Manchester M2 7ZZ
      D +44 161 555 0133

      Classification: General Business

      NOTICE: This communication may contain information that is privileged or otherwise restricted. Drawings, models and calculations issued electronically are for information only and the recipient is responsible for verifying them against the signed originals. Ostler Byrne Consulting LLP (OC555013) accepts no liability to third parties. A list of members is open to inspection at the registered office.

- name: brief-datasheets-japanese-buyer
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: Kohei Morishige <morishige@seto-kanzai.example>
    subject: About specification sheet
    text: |
      Dear Sales Department,

      This is Morishige of Seto Kanzai, Japan.
      Please teach me where I can download specification sheets of your products.

      Best regards,

      *******************************************
      Kohei MORISHIGE
      Overseas Procurement Section, Materials Division
      SETO KANZAI CO., LTD.
      2-5-15 Minatomachi, Nishi-ku, Osaka 550-0555, JAPAN
      TEL: +81-6-5555-0124  FAX: +81-6-5555-0125
      *******************************************
      This e-mail may include confidential information. If you have received it by mistake, we apologize for the trouble, and ask that you contact the sender and discard it.

- name: brief-packing-warehouse-banner
  expect: send
  category: general_question
  says: ["export cartons on fumigation-free pallets"]
  mail:
    from: Tamsin Okereke <t.okereke@southgatedistribution.example>
    subject: Packing
    text: |
      *** This message came from outside the company. Take care with links, attachments and requests for payment. ***

      Hi, how do you normally pack your goods for export?

      Thanks
      Tamsin

      Tamsin Okereke
      Inbound Logistics Lead
      Southgate Distribution Pty Ltd
      Dock 4, 120 Freight Drive, Kewdale WA 6105
      +61 8 5550 0119

      All deliveries must be booked 48 hours ahead. Hi-vis and enclosed footwear are required on site.
      Southgate Distribution is not a common carrier. All business is undertaken subject to our standard trading conditions, which in some cases exclude or limit our liability.

- name: brief-location-and-hours
  expect: send
  category: general_question
  says: ["Yuhuan, Zhejiang", "Monday to Friday, 08:30 to 17:30"]
  mail:
    from: Andris Kalnbērzs <andris@baltvalve.example>
    subject: Location and working time
    html: |
      <div>Hello,</div><div>&nbsp;</div><div>Where is your company located and what are your working hours?</div><div>&nbsp;</div>
      <div>Ar cieņu / Best regards,</div><div><strong>Andris Kalnbērzs</strong></div><div>Member of the Board</div><div>SIA "Baltvalve Serviss"</div><div>Reg. No. 40005550137</div><div>Dzirnavnieku iela 5, Rīga, LV-1055, Latvia</div><div>Mob. +371 25 550 137</div>
      <div><img src="cid:part1.logo" alt="Baltvalve"></div><div style="color:#999999;font-size:10px">This letter and its annexes may contain a commercial secret. If you are not the addressee, you are informed that its use, copying or transfer to third persons is prohibited and may result in liability under the laws of the Republic of Latvia.</div>

- name: brief-location-german-austria
  expect: send
  category: general_question
  says: ["Yuhuan, Zhejiang"]
  mail:
    from: Florian Pichlmaier <f.pichlmaier@traunrohr.example>
    subject: Produktionsstandort
    text: |
      Sehr geehrte Damen und Herren,

      wo genau steht denn Ihr Werk?

      Beste Grüße aus Wels

      Ing. Florian Pichlmaier
      Produktmanagement Installation
      Traunrohr Handelsges.m.b.H.
      Gießereistraße 40, A-4600 Wels
      T +43 7242 555 015 | M +43 664 555 0152
      FN 555015 t, Landesgericht Wels | UID ATU55501500

      Der Austausch von Nachrichten per E-Mail dient ausschließlich Informationszwecken. Rechtsgeschäftliche Erklärungen werden über dieses Medium nicht abgegeben. Irrtümer und Tippfehler vorbehalten. Bitte denken Sie an die Umwelt, bevor Sie drucken.

- name: brief-packing-french-quebec
  expect: send
  category: general_question
  says: ["cartons d'exportation"]
  mail:
    from: Josée Laflèche <jlafleche@distributionsbeaurivage.example>
    subject: Emballage
    html: |
      <html><body><p>Bonjour,</p><p>Comment vos produits sont-ils emballés pour l'expédition&nbsp;?</p><p>Merci et bonne journée,</p>
      <p style="font-family:Arial;font-size:9pt"><b>Josée Laflèche</b><br>Coordonnatrice, transport et douanes<br>Distributions Beaurivage inc.<br>455, rue des Fondeurs, Lévis (Québec)<br>418 555-0166, poste 231 | Sans frais : 1 800 555-0166</p>
      <p style="font-size:7pt;color:gray"><u>Avis de confidentialité</u> : Ce courriel peut renfermer des renseignements protégés par le secret commercial. S'il ne vous est pas destiné, veuillez le détruire et en aviser l'expéditrice.<br><u>Confidentiality notice</u>: This email may contain protected business information. If it is not intended for you, please destroy it and advise the sender.</p></body></html>

- name: brief-datasheets-chinese-design-institute
  expect: send
  category: general_question
  says: ["export.example/datasheets"]
  mail:
    from: 覃晓岚 <qinxiaolan@lanjiangsheji.example>
    subject: 产品规格书
    text: |
      【外部邮件】此邮件来自公司外部，请勿轻易点击链接或打开附件。

      你好，我是澜江设计院给排水专业的。贵司产品的规格书有下载地址吗？

      ------------------
      覃晓岚
      机电二所 给排水工程师
      澜江建筑设计研究院有限公司
      广西南宁市青秀区望江路55号澜江大厦12层
      Tel: 0771-5555 012　Fax: 0771-5555 013
      精心设计 · 诚信服务

      本邮件所载内容仅供指定收件人使用，未经本院书面许可不得转发或用于其他用途。邮件中的观点仅代表发件人本人，不构成本院的任何承诺。
