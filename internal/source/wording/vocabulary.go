package wording

// The titles of columns, in the languages of export desks. One that is missing
// here is told by its cells or asked about, and a source's titles can name it.
var (
	privateWords = listed(`cost, costs, costing, cogs, landed, margin*, markup, mark up, profit, gp, purchas*, buy, buying, supplier*, vendor, internal, (floor|minimum|target) price, mindestpreis, commission, calculation*,
		ek, einkauf*, einstand*, *kosten, marge*, aufschlag, deckungsbeitrag, lieferant*, intern, *kalkulation, kalk, coste, costes, costo, costos, costi, custo, custos,
		margen, margem, compra, compras, proveedor*, interno, cout, couts, achat*, revient, fournisseur*, interne, acquisto, fornitore, fornecedor*, inkoop*, kostprijs,
		maliyet, alış, koszt*, zakupu, marża, 成本, 毛利, 利润, 进价, 进货, 采购, 供应商, 底价, 内部`)
	otherMoneyWords = listed(`rrp, msrp, srp, retail, resale, uvp, pvp, pvc conseillé, sample*, muster*, muestra*, échantillon*, tooling, mould, mold, setup, set up, freight, fracht*, flete, surcharge*, *zuschlag,
		total, amount, value, gesamt*, importe, montant, old, previous, last (year|price), prior, alt, alter, vorjahr*, anterior, ancien, precedente, increase, change, competitor*,
		(exchange|fx) rate, *kurs, 零售, 样品, 运费, 金额, 总价, 原价, 旧, 汇率`)
	priceWords = listed(`price, prices, pricing, *preis, *preise, vk, precio, precios, prix, tarif, tarifs, tarifa, tarifas, prezzo, prezzi, listino, preço, preços, *prijs, *prijzen,
		fiyat*, cena, ceny, *pris, цена, giá, harga, pu, 单价, 价格, 报价, 售价, 价, 単価, 価格, 單價, 단가`)
	// plainWords leave a price the desk's selling price.
	plainWords = listed(`unit, listen, verkaufs, einzel, grund, basis, verkoop, unitario, unitaire, unitário, birim, each, net, netto, neto, nets, list, liste, lista, base, basic, standard, selling, sales, sell, our, export, wholesale, trade, new, current,
		quantity, quantities, qty, order, volume, tier, tiers, tiered, break, breaks, scale, *menge, *mengen, *staffel, *staffeln, cantidad, cantidades, volumen, tramo, tramos, quantité, quantités, quantità, quantidade, moq,
		aantal, miktar, by, in, en, em, at, for, of, the, per, and, nach, bei, für, de, di, par, por, según, selon, venta, vente, vendita, venda, ht, excl, excluding, ex, vat, zzgl, ohne, mwst, sin, iva, esclusa,
		数量, 阶梯, 出口, 订购, 含, 不含税`)
	sellingTitles = listed(`net, netto, neto, wholesale, sell, selling, exw, fob, fca`)
	scaleWords    = listed(`cent, cents, ct, pence, thousand, thousands, 000, 000s, tsd, tausend, hundert, hundred, miles, milliers, lakh, lakhs, 万, 千`)
	taxWords      = listed(`vat, tax, mwst, ust, iva, tva, 税率`)

	partNumberWords = listed(`(their|your|customer|customers|customer s|cust|client|buyer|buyer s) (part|item|article|art|sku|ref|reference|pn|p n|product code|material), (their|your) (code|no|number),
		kundenartikel*, kundenmaterial*, kundenteil*, kunden (art|artikel*|teil*|material*), (artikelnummer|artikelnr|nr) (kunde|des kunden), ihre (art*|nr), (ref|referencia|référence) (cliente|client|del cliente),
		(su|votre) (ref|referencia|référence|código), codice articolo cliente, 客户料号, 客户型号, 客户货号, 客户物料`)
	leadTimeWords = listed(`lead time*, leadtime, lead, (lt|l t) (days|weeks|wks), delivery, production (time|days), dispatch, despatch, lieferzeit, lieferfrist, plazo, entrega, délai*, consegna, prazo, levertijd, teslim*, termin, 交期, 交货期, 货期, 交货时间, 生产周期, 納期`)
	minimumWords  = listed(`moq, (min|minimum) (order|ord|qty|quantity), minimum, mindest*, (min|mind) (menge|bestellmenge|abnahme), mbm, (pedido|cantidad|quantidade|ordine|lotto|qtd|cant) (mínimo|mínima|min),
		mínimo, (quantité|commande|qté|quantità) (min|mini|minimale|minimum|minima), minimale afname, min sipariş, 起订*, 最小订*, 最低订*`)
	packWords = listed(`pack, packing, packaging, carton*, ctn, ctns, box, case, inner, outer, master, reel, roll, pallet, bag, vpe, ve, verpackung*, *karton, palette, inhalt, caja, embalaje, colis*, conditionnement,
		confezione, imballo, caixa, koli, doos, 箱, 包装`)
	perTitles      = listed(`per, price per, priced per, (price|pricing) (unit|basis|qty|quantity), pe, preiseinheit, preis (je|pro|per), je, pro, precio por, prix (par|pour), unité de prix, prezzo per, preço por, 计价单位`)
	currencyTitles = listed(`currency, currency code, (invoice|billing|account) currency, ccy, cur, curr, währung, waehrung, whg, devise, moneda, divisa, valuta, moeda, para birimi, döviz, waluta, 币种, 货币`)
	unitTitles     = listed(`unit, units, uom, u m, um, (sales|selling|order|base) unit, unit of (measure|sale), sold (by|per), einheit, me, mengeneinheit, unité, unité de vente, unidad, ud, unità, unità di misura, unidade, un, eenheid, birim, jm, 单位`)
	discountWords  = listed(`discount*, disc, rebate, *rabatt*, nachlass, descuento, dto, remise, sconto, desconto, korting, iskonto, indirim, rabat, 折扣`)
	paymentWords   = listed(`payment, zahlung*, skonto, pago, paiement, pagamento, 付款`)
	incotermWords  = listed(`incoterm*, (delivery|shipping|trade|price) (term|terms), lieferbedingung*, condición de entrega, resa, 贸易条款, 贸易术语`)
	certWords      = listed(`cert, certs, certif*, approval, approvals, zertifi*, zulassung*, prüfzeichen, homologa*, sertifika*, 认证, 证书`)
	mailWords      = listed(`mail, email*, mails, sender, absender, *domain, domains, domäne, dominio, domaine, correo, courriel, e posta, 邮箱, 域名, 邮件`)
	customerWords  = listed(`customer, customers, client, clients, account, company, buyer, kunde, kunden, kundenname, firma, cliente, clientes, empresa, société, raison sociale, razón social, ragione sociale, azienda, klant, müşteri, 客户, 公司`)
	customerIDs    = listed(`(customer|cust|client|account|acct|kunden|kd|cliente) (no|nr|number|id|code), kundennummer, kundennr, kdnr, debitor*, (código|cod|codice|code|no|n) (cliente|client|de cliente), 客户编号, 客户代码, 客户编码`)
	questionTitles = listed(`question, questions, q, topic, (customer|buyer) (question|asks), frage, fragen, thema, pregunta, preguntas, domanda, pergunta, vraag, soru, 问题, 问, en, de, es, fr, it, pt, zh`)
	answerTitles   = listed(`answer, answers, a, reply, response, our, standard, approved, antwort, antworten, respuesta, respuestas, réponse, risposta, resposta, antwoord, cevap, 回答, 答案, 答复, 答, en, de, es, fr, it, pt, zh`)
	languageTitles = listed(`language, lang, sprache, idioma, langue, lingua, 语言`)
	keywordTitles  = listed(`keyword, keywords, stichwörter, stichworte, palabras clave, mots clés, 关键词`)
	remarkWords    = listed(`note, notes, remark*, comment*, status, bemerkung*, hinweis*, anmerkung*, observa*, notas, estado, remarque*, statut, opmerking*, uwagi, 备注, 状态`)
	upperQtyWords  = listed(`(max|maximum|to) (qty|quantity), (qty|quantity) (to|max), bis menge, menge bis, (cantidad|quantité|qté) (hasta|máxima|max|maximale), 最大数量`)
	upperTitles    = listed(`to, up to, max, bis, hasta, jusqu à, fino a, até`)
	lowerQtyWords  = listed(`from (qty|quantity), (qty|quantity) (from|break|range|tier), min quantity, break, breaks, price break, tier, *staffel, staffelmenge, ab (menge|stück|stk), menge ab, abmenge, tramo, escalado, palier,
		cantidad desde, desde cantidad, scaglione, faixa, 数量区间, 阶梯, 起始数量`)
	lowerTitles   = listed(`from, ab, von, desde, à partir de, a partir de, dès, da, vanaf`)
	quantityWords = listed(`qty, quantity, quantities, *menge, anzahl, stückzahl, cantidad, quantité, qté, quantità, qtà, quantidade, qtd, aantal, miktar, ilość, 数量`)
	// asideWords stand over what neither names nor describes a product.
	asideWords = listed(`stock, *bestand, lager*, inventory, available, existencias, ean, gtin, upc, barcode, hs, taric, tariff, zoll*, weight, *gewicht, peso, poids, n w, g w, nw, gw, cbm, photo, picture, image, bild, foto,
		origin, page, pos, date, datum, fecha, updated, country, land, país, pays, contact, ansprechpartner, phone, 库存, 重, 体积, 图片, 序号, 海关, 日期, 联系人`)
	// ledgerWords stand over what happened, which is no offer.
	ledgerWords = listed(`(order|invoice|po|quote|quotation) (no|number|id|date|ref), invoice, po, ordered, shipped, sold qty, qty sold, auftrag*, rechnung*, bestellnummer kunde, bestelldatum, factura, facture, fattura, 订单号, 发票`)

	codeTitles = listed(`sku, code, (item|article|art|part|product|prod|stock|cat|catalogue|catalog|order|material|style|our|ref) (no|nr|number|num|code|id|ref), our (item|part|article) (no|number), our (sku|item|part|article|code|p n), p n, pn, partno, itemno, itemcode, artno, artnr,
		artikelnummer, artikelnr, artikel (nr|nummer), artikelcode, bestellnummer, (bestell|best) nr, materialnummer, sachnummer, teilenummer, código, cód, (código|cód|code|codice|ref|réf) (artículo|de artículo|producto|de producto|article|produit|articolo|art|prodotto|produto|do produto),
		codice, referencia, référence, reference, ref, riferimento, (n|no) (article|d article|art|de artículo), (ürün|stok) kodu, kod, indeks, артикул, mã hàng, 货号, 料号, 编号, 编码, 产品编号, 产品编码, 物料编码, 品番`)
	// partTitles are those of codeTitles by which buyers call their own codes too.
	partTitles = listed(`(part|material) (no|nr|number|num|code|id|ref), p n, pn, partno, materialnummer, sachnummer, teilenummer, 料号, 物料编码`)
	// modelTitles stand over the codes only where nothing better does.
	modelTitles  = listed(`model, model (no|number|code), modell, modelo, modèle, modello, item, article, art, part, style, type, typ, product, artikel, artículo, articolo, artigo, 型号, 产品型号, 规格型号`)
	nameWords    = listed(`name, description*, desc, designation, *bezeichnung, beschreibung, benennung, artikelname, kurztext, produkt, nombre, descripción, denominación, producto, libellé, produit, descrizione, prodotto, descrição, produto, omschrijving, ürün adı, açıklama, nazwa, opis, наименование, 名称, 品名, 描述`)
	variantWords = listed(`colour, color, finish, size, sizes, dimension*, length, width, diameter, thickness, material, grade, variant*, version, spec, specification*, cct, power, wattage, voltage, capacity, thread,
		farbe, größe, grösse, groesse, abmessung*, maße, länge, breite, durchmesser, gewinde, oberfläche, werkstoff, ausführung, talla, tamaño, medida*, acabado, couleur, coloris, taille, finition, matière, colore, misura, misure, finitura, formato, cor, tamanho, kleur, maat, renk, ebat, 颜色, 尺寸, 规格, 材质`)
	familyWords = listed(`family, series, range, collection, category, group, serie, *gruppe, kategorie, familia, famille, gamme, famiglia, categoría, 系列, 类别`)
)

// The words of headings, notes and the names of sheets.
var (
	listWords    = listed(`price list, pricelist, price book, preisliste, lista de precios, tarifa, tarif, listino, tabela de preços, prijslijst, fiyat listesi, cennik, all, alle, todos, tous, tutti, 价格表, 报价单, 价目表, 所有`)
	fillerWords  = listed(`are, is, be, quoted, given, shown, stated, otherwise, other, others, rest, unless, else, note, notes, items, products, goods, these, sind, gelten, verstehen, sich, sonst, übrige, jeweils, los, son, les, sont, i, sono, os, são, s entendent, se entienden, 均, 为, 按, 以, 单位`)
	rateWords    = listed(`rate, fx, exchange, convert*, *kurs, umrechnung, cambio, taux, 汇率`)
	requestWords = listed(`request, available, possible, anfrage, consultar, petición, demande, richiesta, consulta, poa`)
	specialWords = listed(`special*, contract*, agree*, negotiated, (customer|client|account|net) (price*|pricing), key account*, sonder*, kundenpreis*, vertrag*, rahmen*, kondition*, especial*, contrato*, pactado*, acordado*, spéci*, contrat*, négoci*, speciali, riservat*, 特价, 协议, 合同, 专属, 特殊`)
	formerWords  = listed(`old, archive*, previous, obsolete, backup, copy, draft, do not use, superseded, alt, alte, archiv, kopie, entwurf, antigu*, anterior*, ancien*, vecchi*, antig*, oud, eski, 旧, 作废`)
	ledgerNames  = listed(`orders, order (log|book|history), invoices, sales (log|history|report), history, log, quotes, stock, inventory, shipments, forecast, budget, freight, aufträge, bestellungen, umsatz, lager*, fracht*, pedidos, commandes, ordini, 订单, 库存`)
)

var (
	staffWords    = listed(`rep, representative, salesperson, manager, owner, agent, our, vertreter, betreuer, außendienst, vendedor, comercial, agente, 业务员`)
	languageNames = map[string]vocabulary{
		"en": listed(`english, englisch, inglés, anglais, 英文, 英语`), "de": listed(`german, deutsch`), "es": listed(`spanish, español`), "fr": listed(`french, français`),
		"it": listed(`italian, italiano`), "pt": listed(`portuguese, português`), "zh": listed(`chinese, 中文`),
	}
)
