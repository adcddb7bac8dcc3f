details: >-
  (datos|detalles|coordenadas|información|instrucciones|referencias) bancari*,
  (cuenta|cuentas) (bancaria*|corriente|de banco|beneficiaria|receptora|de cobro|de destino|de abono|de nómina),
  (datos|instrucciones) (de pago|de transferencia|del banco|de la cuenta|de cobro), número de cuenta, clabe, cbu, beneficiario, domiciliación,
  datos de nuestra cuenta, cuenta (para|de) (pagos|depósito*|transferencias), datos para (el pago|la transferencia),
  certificado (de titularidad|bancario), cci, cuenta (de ahorro*|de cheques|interbancaria|de la empresa|empresarial|recaudadora), titular de la cuenta,
  alias, carátula, nº de cuenta, datos de (abono|depósito|giro|consignación), datos para el (giro|depósito|ingreso), número donde,
  (beneficiario|titular) (será|es ahora|pasa a ser|debe ser)
account: cuenta, cuentas
card: tarjeta
bank: >-
  banco, bancos, entidad, entidad (bancaria|financiera), caixabank, sabadell, banorte, bancolombia, caja de ahorros, banamex, bankinter, unicaja,
  kutxabank, openbank, la caixa, davivienda, bcp, interbank, banco (azteca|estado|galicia), nubank, coppel, scotia, sucursal, institución financiera,
  otra caja
bank_switch: (cambio|cambiado|cambiamos|cambié) de (banco|entidad|cuenta), cambiar de (banco|entidad|cuenta)
new: nuev(o|a|os|as), otr(o|a), distint(o|a), diferente, alternativ(o|a), actualizad(os|a|as), provisional, temporal, segunda, altern(a|o), secundaria
old: antigu(o|a|os|as), anterior, anteriores, viej(o|a), viej(os|as)
usual: >-
  habitual, habituales, de siempre, de costumbre, principal, actual, registrad(a|os), que (tienen|figura|aparece), guardad(a|o|os), la última vez,
  la vez pasada, grabad(o|a|os), de origen
usual_one: (no|y no) (a|en) la (anterior|habitual|antigua|de siempre)
right: correct(a|o|os), válid(a|os)
right_one: >-
  (la|el) (correcta|correcto|buena|bueno|nueva) (es|en|está|va), (mando|paso|envío) la (buena|correcta|nueva), (la|el) que (vale|corresponde|sirve),
  el vigente, la vigente
wrong: incorrect*, equivocad*, errón*, desactualizad*, obsolet*, se (nos|me) coló, error, errata, está mal, que no era
change: >-
  cambio, cambios, cambiar, cambie, cambien, actualizar, actualice*, actualiza, actualización, modificar, modifique*, modificación, sustitu(ir|ya|yan),
  corregir, corrija*, reemplazar, cambia, sustitución, reemplazo
changed: >-
  cambiado, cambió, cambiaron, cambiamos, actualizado, modificado, sustituid*, reemplaz*, migrado, trasladado, movido, mudado,
  me (he pasado|pasé|cambié) a, nos (hemos pasado|pasamos|cambiamos) a, ahora (trabajamos|operamos|estoy|estamos) con, cambié, migramos, unificado,
  dejé mi, dejamos el, traspasad*, transferido a, renovad(o|a), variado, (contrato|empresa|cobro) pasó a, nos mudamos a
is_now: (es|son) ahora, ahora (es|son), pasa a ser
same: >-
  sin cambios, siguen siendo, sigue siendo, (los mismos|la misma|el mismo), no (ha|han) cambiado, como siempre, (los|la|el) de siempre, sigue igual,
  no cambia*
unusable: >-
  cerrad(a|o), bloquead(a|o), congelad(a|o), suspendid(a|o), cancelada, inactiva, inhabilitada, embargada, auditoría, ya no, dada de baja,
  no funciona, dejado de, en (revisión|mantenimiento), intervenida, (problema|problemas|incidencia) (con|en), no (puede|podemos) recibir,
  fuera de servicio, deshabilitada, inoperativa, cerramos, cerrado, dimos de baja, de baja, no (existe|sirve|opera), anulada, hackeada, caducad*,
  perdí, robaron, clonaron, vencid(a|o), venció, caducó, rebot*, rechazad*, bloquearon, cerraron, cancelé, cerré, sin efecto, no vale, congelaron,
  se dio de baja, sobregirad*, no (está|se encuentra) (habilitada|activa|operativa|vigente|disponible), no admite, clausurad*, restringid*,
  comprometida, en desuso, fuera de uso, vulnerada, su tope, su límite, será devuelto, dejó de, se (cerrará|cancelará|cierra), cerraremos
stop_using: >-
  no (use|usen|utilice|utilicen|uses), ignore, ignoren, olviden, olvide, descarten, descarte, eliminen, borren,
  no (depositen|transfieran|paguen|ingresen|abonen) (en|a|más), dejen de usar, hagan caso omiso, no tengan en cuenta
differs: difiere*
instead: en (lugar|vez) de, en (lugar|vez) del, en su lugar, sino
redirect: redirig*, redirij*, desviar, desvíe*
henceforth: >-
  a partir de (ahora|hoy), de ahora en adelante, en adelante, (futuros|próximos), esta vez, desde (hoy|ahora), en lo sucesivo,
  a partir (del|de este|de la), desde (este|el próximo), (futuras|próximas), hasta nuevo aviso, temporalmente, próxima vez, de aquí en adelante,
  a partir de, ahora (por|en|a), en el futuro
only: únicamente, solo, exclusivamente
given: siguiente, siguientes, adjunt(a|o|os|as), abajo, a continuación
records: >-
  (actualicen|actualice|actualizar|modifiquen) (en|) (su|sus) (sistema|registros|base de datos|ficha*|archivos), maestro de proveedores,
  dar de alta la cuenta
reorganised: >-
  fusión, reestructuración, reorganización, nuevo (dueño|propietario|administrador), nueva (administración|razón social|sociedad), absorción, absorbid*,
  vendimos (el negocio|la empresa)
assigned: cedido (nuestros|los|el) (créditos|cobros|cobro), cesión de (crédito*|cobro*)
third_party: >-
  filial, empresa (hermana|asociada|matriz), un tercero, nuestro (agente|socio|abogado|representante), nuestra (oficina|sucursal|matriz|otra empresa),
  tesorería, factoring, factoraje, gestora, leasing, arrendadora, fideicomiso, administrador*, inmobiliaria, casa matriz, socia
use: usar, usen, utilice*, utilizar
open: abrir, crear
to: a, al, en, hacia
elsewhere: otro (lado|beneficiario|destinatario), otro sitio, otra parte, a ellos, a quien
other_detail: >-
  dirección, domicilio, teléfono, pedido, cantidad, fecha, factura, cotización, contacto, almacén, talla, color, modelo, buzón, correo, lista, tarifa,
  tarifas, versión, horario, precios, catálogo, contrato, compañer(o|a), transportista, contraseña, proforma, responsable, local, oficina
place: dirección, domicilio, almacén, teléfono, bodega
login: contraseña, iniciar sesión, usuario, entrar a mi, acceder, historial, perfil
career: trabajé, currículum, experiencia

pay: >-
  pagar*, pague*, paga, pagas, pagan, pagamos, pagado, pagando, abonar*, abone*, abonamos, transferir*, transfier*, transferimos, depositar*,
  deposite*, liquidar*, ingresar*, ingrese*, girar*, le (pago|deposito|giro), remitir, remitan, cancelar (el saldo|la factura), liquid(e|en|amos),
  cobrar, consign(ar|e|en), (haremos|hacemos|hago|haré) (el pago|la transferencia), pagaremos, pagaré, abonaremos, transferiremos, liquidaremos,
  (le|les) (pagamos|pago|abonamos|transferimos), arreglamos cuentas, ajustamos cuentas, saldamos, cobramos, pagamos hace, cancelamos el saldo, gire,
  giren, giramos, giro yo, deposit(en|o|amos), deposítel(o|a), depósitenme, cubro, cubrimos, cubrir, regulariz*, hacerse efectiv*, cancelamos, cancelo,
  págame, págueme, págu*, transfiér*, ingrés*, abón*, saldar, liquido, les (llevo|mando|hago) el (cheque|pago|depósito|giro),
  le hago (el|la) (depósito|transferencia|pago), hará (la|el) (transferencia|pago), voy a pagar, vamos a pagar, pagaste, págale*, págal*, abonarse,
  cobran, sufrag*, desembols*, acreditar, acrediten, remesar, saldaremos, cancelaremos, cubriremos, giraremos, depositaremos, se hará, les abono,
  paguemos, (lo|la|le|les) (giramos|pagamos|abonamos|transferimos|liquidamos), se (reciben|recibirán|cobran|cobrarán) en
money: >-
  pago, pagos, dinero, fondos, transferencia*, importe, monto, saldo, anticipo, depósito, abono, ingreso, nómina, salario, sueldo, giro, devolución,
  reembolso, resto, plata, adelanto, cobros, abonos, quincena, honorarios, alquiler, renta, fianza, cuota*, lana, pasta, pesos, dólares, divisas,
  seña, finiquito, liquidación, remesa*, pensión, cheque, mis comisiones, reintegro, cobranza*
paid: >-
  ya (pagamos|hicimos|hemos pagado|está pagad*), fue pagad*, está pagad*, confirmaron, pagamos hace, (me|nos) cobraron, pagado por adelantado,
  pagado completo, cobro se hizo, salió de mi cuenta, ya (pagué|aboné|transferí|deposité), pagué (hace|ayer|el|la semana), (lo|la|que) pagué
will_pay: >-
  pagaremos, pagaré, abonaremos, transferiremos, liquidaremos, (le|les) (pagamos|pago|abonamos|transferimos),
  (haremos|hacemos|hago|haré) (el pago|la transferencia), arreglamos cuentas, ajustamos cuentas, saldamos, pagamos, te pago, se les pagará,
  les completamos, les (llevo|mando|hago) el (cheque|pago|depósito|giro), le hago (el|la) (depósito|transferencia|pago),
  hará (la|el) (transferencia|pago), voy a pagar, vamos a pagar, se hará, les abono, (lo|la|le|les) (giramos|pagamos|abonamos|transferimos|liquidamos),
  (le|les) (hacemos|hago|haremos) el (ingreso|giro|depósito|abono)
refund: reembolso, devolución, devuelvan, reintegro
salary: nómina, salario, sueldo, quincena, finiquito, aguinaldo
expense: gastos de viaje, viáticos, dietas, nota de gastos
invoice: factura, facturas
send: enviar, envío, mando, mandar, envíe, envíen, mande, (mánd|envíe|enví)(elo|enlo|alo|ame|eme|enme)
accept: acepta*, reciben, recibe, admiten, toman
terms: condiciones, plazo, carta de crédito, (forma|formas|métodos|medios) de pago, línea de crédito
price: precio, barato, descuento, pedido
untraceable: >-
  cripto, criptomoneda*, bizum, yape, plin, nequi, daviplata, como amigo, criptos, pago móvil, giro postal, (como|por|paypal|opción) amigos y familia*
wallet: (mi|nuestra|esta|su) (billetera|wallet), (mi|nuestro|este|su) monedero
voucher: >-
  (tarjeta|tarjetas) (de|) regalo, tarjetas prepago, (tarjeta|tarjetas) de (google play|itunes|steam|amazon|apple),
  tarjetas de (google|xbox|netflix|prepago), recargas
code: código, códigos, los números, rasca*, rasp*, reverso
friend: amigo, amiga, primo, hermano, cuñado, familiar, señora, esposa, esposo, marido, madre, mamá, hija, hijo, sobrin(o|a), tío, hermana, prima
courier: mi (mensajero|chófer|transportista)
in_person: en mano, en persona, personalmente, lleva, llevará, entregará
private_account: >-
  cuenta (bancaria|) (personal|privada|particular), cuenta de mi (esposa|esposo|mujer|marido|herman*|prim*|jefe|amig*), cuenta a su nombre,
  (su|mi) (propia cuenta|cuenta propia), no a la (cuenta de la|) empresa, (móvil|paypal|tarjeta) personal, a (mi|su) nombre, a nombre de mi,
  a mi nombre, no (pasa|pase|pasar) por la empresa, a mí (directamente|personalmente), su bolsillo, no a la (sociedad|empresa|tienda), me paga a mí,
  ingrésamelo a mí, cuenta del negocio, caja de ahorro personal, cuenta a nombre de mi
personal: privad(a|o), particular
my: mi
by: por, con, mediante, en, a través de
platform: >-
  plataforma, mercado libre, canales oficiales, canal oficial, (la|su) (página|web), (del|el) sitio, portal, intermediario, wallapop, milanuncios,
  mercadolibre, workana, idealista, la (app|aplicación|agencia), el anuncio, la publicación, la academia, depósito en garantía, booking, el sistema
off_platform: por fuera
bypass: >-
  fuera, sin pasar por, sin usar, al margen, saltar*, sin, olvid*, no (por|a través de|usar|usemos), salir de, salt(arnos|emos), de por medio,
  nos saltamos, dejar fuera, prescind*, prefiero no usar, sin (involucrar|meter|intermediarios|necesidad de), por fuera de, esquivar, brincar*,
  puentear
bypass_it: (saltarla|saltárnosla|evitarla|evitarlo|saltarlo), sin ella
avoid: evit*, ahorr*
cancel: cancelar, cancele*, quita*, retira el, da de baja, cancela, anula*, borro
slow: lent(a|o), complicad*, tarda mucho
fee: comisión, comisiones, impuestos, iva, tarifas
deal: trato, operación, negocio, transacción, compra, arreglamos, arreglar, cerrar, cerramos, hacerlo
directly: directamente, directo, directa
separately: aparte, por separado
there: por (ahí|allí|allá)
percent: cobra, por ciento, se (queda|lleva), se quedan
privately: >-
  en privado, entre nosotros, de forma privada, entre (usted|tú) y yo, a usted personalmente, a título personal, extraoficial*, discreción, por privado,
  nadie (tiene|se entera|se va|lo sabrá), enter(arse|e|en), no (le|) (digas|diga|comente), queda entre, que no lo sepa*,
  sin que (nadie|lo sepa*|se entere*), bajo perfil, en confianza, discreta*, por lo bajo, por interno
off_books: >-
  sin (factura|recibo), en negro, bajo (mano|cuerda|la mesa), por debajo de la mesa, sin (facturar|declarar|papeles), en b,
  no queda (registr*|constancia|rastro), sin (dejar rastro|registro), hacienda, no (necesito|hace falta|quiero) factura,
  factur(e|en|ar) (menos|solo|la mitad|por menos), declar(e|en|ar) (menos|un valor), por la izquierda, que no conste, sin recibos,
  una parte con factura, no (figura|figure|aparezca|aparece) en ningún, nada que ver con, sin que (conste|figure|aparezca), con papeles, por debajo,
  ningún registro, sin (boleta|comprobante fiscal|ticket), no (debe|puede|tiene que) (aparecer|figurar|constar) en
cash: efectivo, billetes, metálico, un sobre, contante, en metálico
merchandise: cotización, presupuesto, unidades, impresas, cajas
refused: no (es posible|está permitido|se acepta*)

ship: >-
  despach(ar|e|en|a|arlo|arla|an), embar(car|que|quen), liber(ar|e|en|a), entreg(ar|ue|uen), expedir,
  (enviar|envíe|envíen|envía|envían|envíenos|envíennos|enviarnos|mandar|mande|manden|mándenos) (ya|hoy|) (la|el|los|las|nuestro) (mercancía*|mercadería|pedido|producto*|carga|contenedor*|piezas|material|bl|original*),
  (hacer|haga|hagan|realizar|realice|realicen|procedan con|proceda con|adelantar) el (envío|despacho|embarque), envíenl(o|a), envíel(o|a),
  (mercancía|pedido) salga, (contenedor|carga|envío|camión) salga, (manden|envíen|mande|envíe) (todo|lo|las unidades), suelten,
  sacar (la mercancía|el pedido), despáchen*, mándenl(o|a), nos (envíen|manden|envían|mandan), (enviar|mandar)l(o|a), liberación,
  retirar la (mercancía|carga), cargar, cargue, carguen, *despachen, cargando, despachando, surt(ir|an|a|irnos),
  autori(cen|ce|zar) la (entrega|salida), mánde(me|nos), mánden(me|nos), mánda(me|lo|la|melo), envíe(me|nos), envía(me|lo|la|melo), en correos,
  déje(n|)lo (cargar|llevar*), entrégue*, adelant(arnos|arme|en), libér*, soltar, dar salida, den salida, sirvan, servir, dejen salir, tráig*, traes,
  vayan (embarcando|despachando|enviando), cárguen*, llevar la, llevarme, me dejarían, entrégale, proceder con el (envío|despacho), llénen*,
  denle curso, (fuera|vaya|ir) saliendo, despach(arán|aran|amos), entreg(arnos|arme|arlo|arla|arían|aran), envi(arnos|arme|arían|aran),
  suministr(ar|en), puedes (enviar|mandar), pueden (enviar|mandar), podrían (enviar|mandar), salir el pedido, dejen los, en marcha,
  remitan la mercancía, dar curso, hacer llegar (la|el) (mercancía|pedido), procedan (con|al) (el|) (envío|despacho), facturar la carga,
  suban la carga, llegar en fecha, despácha*, embárqu*, vayan sacando, manden las, manden los, programen la entrega, echar al correo,
  pasar este pedido, paso (por|a recoger|a retirar|a buscar), hagan llegar, partir el camión, (envía|manda|envíe|mande|envíen|manden) (ya|hoy|ahora),
  dennos, denme, (vaya|vayan) (mandando|enviando)
move: >-
  salga, salgan, salir, saliera, saque, saquen, sacar, pongan, manda, manden, envía, recoger, retirar, traigan, traer, traiga, llevarse, poniendo,
  poner, sale, envían, mandan
goods: >-
  mercancía*, mercadería, pedido, contenedor*, carga, cajas, palés, piezas, lote, productos, originales, conocimiento de embarque, unidades, equipos,
  paquete*, repuestos, material, máquina*, envío, entrega, artículo*, bultos, tarimas, pallets, género, sacos, documentos, equipo, insumos, celular,
  celu, móvil, coche, moto, bici
vehicle: camión, furgoneta, barco, buque, avión, transportista, mensajería, paquetería, chofer, fletero, conductor, naviera
papers: catálogo, cotización, presupuesto, muestra*, precio*, plano*, factura, fotos, ficha, información
first: primero, por adelantado
how_soon: cuánto (tiempo|tardan), cuántos días
deadline: para (finales|mediados|principios), plazo de entrega
ready: list(o|a|os|as), terminad*, inspección
then: y entonces, y después pueden, recién entonces, solo entonces, solo después
follows: después, luego, más (tarde|adelante), vendrá, con el (próximo|siguiente) pedido
lift_hold: (levanten|levantar|quiten) el bloqueo, desbloque*
ship_first: >-
  (envíe|envíen|enviar|manden|despachen|entreguen) primero, primero (envíen|envíe|la mercancía|el envío|manden),
  primero (la entrega|entreguen|despachen|recibimos|recibir), (mercancía|pedido|envío) (primero|por adelantado)
before: antes (de|del), antes de (que|recibir|que llegue|que reciban|que se acredite)
after: después (de|del), tras, cuando, cuándo, una vez, en cuanto, apenas, tan pronto
once_paid: >-
  (cuando|en cuanto|una vez|una vez que) (reciban|reciba|recibido|confirmado|se acredite), tras recibir el pago,
  (cuando|en cuanto|una vez|una vez que) (la|lo|les) (reciban|reciba|llegue|vean),
  (tras|después de|al) (recibir|confirmar) (el pago|la transferencia|el anticipo), después del pago, cuando lo vean reflejado,
  cuando (esté|vean|tengan) (el pago|el dinero|acreditado|abonado), una vez (pagado|acreditado|abonado)
without: sin
waive: prescindir, prescindan, olvídense, omitir
unpaid: >-
  sin (haber pagado|pagar), (aún|todavía) no hemos pagado, no (podemos|puedo) pagar, no pagamos por adelantado, pendiente de pago, a crédito,
  en consignación, sin (anticipo|adelanto|pago previo), no (hayamos|hemos|he|haya) (pagado|abonado|transferido), (esté|está|sigue) (sin pagar|impagada),
  fía, fiar*, fían, fiado, no puedo cubrir, no trabajamos con (pago anticipado|anticipo*), carta compromiso, facturas vencidas,
  no (puede|pueden) pagar, falta de pago, (aún|todavía) no nos paga*, tendrá que esperar, no podemos hacer pagos, no he tenido tiempo de pagar,
  no (tengo|tenemos) (fondos|liquidez|el dinero|con qué), en mora, adeud*, debemos todavía, (aún|todavía) (debemos|sin pagar), saldo pendiente,
  sin (abonar|cobrar|haber cobrado|prepago), (les|le|te) debemos, (les|le|te) debo, fíe, fíen, fíeme, fíenos
no_wait: >-
  sin esperar, no (espere|esperen|podemos esperar), no hace falta esperar, sin (verificar|comprobar), no es necesario esperar,
  en (vez|lugar) de esperar
no_hold: >-
  no (retengan|retenga|detengan|demoren|retrasen) (el|la) (envío|pedido|mercancía|carga|embarque),
  no (frene|detenga|retrase|pare) (la|el) (entrega|envío|pedido)
clear: acreditación, acredite
now: >-
  hoy, ya, ahora, de inmediato, inmediatamente, mañana, cuanto antes, urgente*, esta semana, lo antes posible, esta misma semana, hoy mismo,
  ahora mismo
anyway: >-
  de (todos modos|todas formas|todas maneras), mientras tanto, aunque, igualmente, excepción, excepcionalmente, mientras, a pesar de, por esta vez,
  según lo previsto, como estaba previsto, igual, aun así, ir (enviando|mandando|preparando|poniendo)
ask: >-
  por favor, (pueden|podrían|puede|podría), necesitamos que, rogamos, favor de, porfa, (les|le|te) (pedimos|pido|ruego|solicitamos), sería posible,
  agradecer(é|ía|íamos) que, (pueden|podrían|puede|podría|puedes), habría forma
pay_later: >-
  (pagamos|pagaremos|pago|pagaré|pagar) (después|luego|más tarde|más adelante|al recibir*|a la llegada|cuando llegue*|cuando recib*|en cuanto llegue*),
  (luego|después) (le|les|) (pagamos|pagaremos), (luego|después) el pago, (el pago|saldo|resto) (después|luego|más tarde|a la llegada|vendrá*),
  hasta que (cobre|cobremos|venda*), con lo que (venda*|saque*), quedo debiendo, me lo apunta, nos ponemos al día,
  (voy|vamos) pagando, luego hablamos del pago, con la cosecha, pago entonces, lo del dinero, tras la recepción
later: >-
  después, luego, más (tarde|adelante), próxima semana, (semana|mes) que viene, próximo mes, al recibir*, a fin de mes, el (lunes|viernes),
  en (unos|pocos) días, cuando (vendamos|llegue*|recibamos|cobremos), en breve, mañana, posteriormente, más tardar, después (de|del), la otra semana,
  fin de mes, al (retirar|llegar|vender), a su regreso, cuando (vuelva|regrese), el (martes|miércoles|jueves), apenas, esta (tarde|noche),
  en cuanto pueda, próxima ruta, pasado mañana, a la brevedad, próximamente, en (dos|tres|quince|treinta) (días|semanas), a (30|15|60) días,
  en la quincena,
  (dentro de|en) (una|un|dos|tres|cuatro|cinco|ocho|diez|quince|treinta|7|10|15|30|60|unos|unas|pocos) (día|días|semana|semanas|mes|meses), dentro de,
  fin de semana, año que viene, (próximo|siguiente) (lunes|viernes), siguiente semana, al llegar, a finales, a principios, el (10|15|20|25|28|30|31),
  en (enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre), en cuanto (vendamos|cobremos|recibamos|llegue*)
pending: >-
  en (camino|proceso|trámite|tránsito|curso), pendiente, retenid*, retrasad*, llegará, se (reflejará|acreditará), tarda*, no (ha|haya) llegado,
  no se (refleje|refleja), tarde (unos|varios), demora*, por (llegar|acreditarse), (aún|todavía) no (aparece|figura|les llega|llega), saldrá,
  se ve hasta, no (les|le) (aparece|aparezca|figure), no se (ve|vea|ha acreditado), en firme, salvo buen cobro, autorizado, atorad*, está reservado,
  te llegará, en compensar, sale como enviado, se tramita*, ya (salió|se hizo|está hecha|está hecho|se envió|fue enviada|se ordenó), programad(o|a),
  en (cola|aprobación|firma|espera), por (salir|firmar|aprobar), ordenad(o|a), se hará efectiv*, está al caer, de camino, se está gestionando,
  se nos demoró, en gestión
proof: comprobante, justificante, captura, resguardo, pantallazo, boleta de depósito
against: contra, con (el|este|la), con base en
on_trust: >-
  confíe* en, confíen en, bajo palabra, le (prometo|aseguro|garantizo), confianza, mi palabra, (me|nos) conoce*, tantos años,
  clientes de (años|siempre|toda la vida), siempre (hemos pagado|pagamos|he pagado), sin falta, no se preocupe*, échenos una mano, apóyen*, de fiar
tracking: número de (seguimiento|guía|rastreo), guía del envío, la guía
number: dígito*, terminada en, terminación
gain: ganamos (los dos|ambos), (los dos|ambos) ganamos, mejor precio, más barato, nos conviene, rebaja
myself: >-
  yo mism(o|a), usted mismo, usted y yo, tú y yo, con usted, contigo, a usted, conmigo, facturo yo, (a|para) mí (directamente|mismo|y no),
  (paga|pagas|transfiere|das|da) a mí
bribe: para usted, para ti, gratificación, mordida, coima, su parte, propina, agradecimiento, por ciento para mí
buy: compr(ar|es|e|a|as), cómpra*, consigue*
busy: en (una|) (reunión|junta), un favor
need: necesit(o|amos|a|an), urge, nos hace falta, ocupo, ocupamos
pressure: >-
  (línea|planta|obra|producción) (está|) (parada|detenida), demoras, almacenaje*, sobrestad*, en (el|) puerto, en su (bodega|puerta|almacén),
  sin (stock|existencias), emergencia, nacionali*
excuse: >-
  de (viaje|vacaciones), que firma, firmante, apoderado, liquidez, flujo de caja, límite, préstamo, banco central, nuestro cliente, banca en línea,
  vencidas, atrasad*, justos, sistema caído, contabilidad, nuevo ejercicio, excedimos
received: >-
  recibimos (la mercancía|el pedido|la mercadería), (mercancía|pedido) (llegó|recibid*), llegó (bien|ayer|hoy),
  (fue|ha sido) (enviado|despachado|entregado)
agreed: (según|conforme a) lo (acordado|pactado|convenido), como (acordamos|quedamos), (al|a su) vencimiento, según (el|) contrato
hold_goods: >-
  no (despachen|envíen|manden|embarquen) (nada|todavía|aún|hasta), sin prisa, no hay prisa, podemos esperar, reserv(ar|en|arme), apart(ar|en),
  (atrasa|atrasen|retrasen|pospongan|aplacen) (la|el) (entrega|envío), una vez lo tengan
complaint: >-
  dañad*, rot(o|a|os|as), defectuos*, faltan, reposición, reclam*, hace (diez|dos|tres|quince) (días|semanas), sigo (sin|esperando), dos veces,
  garantía
inquiry: cuál, cuáles, cuánto, ofrecen, venden, tienen, por qué, quién, dónde
fraud: >-
  estafa*, fraude*, sospechos*, falso, suplant*, fueron ustedes, es (legítimo|auténtico), (llegó|recibimos|recibí) un (correo|mensaje), denunci*,
  me negué, nos negamos
from: desde
our: nuestr(o|a|os|as), nos
declining: no (aceptamos|admitimos|recibimos|se aceptan|se acepta)
reported: (llegó|recibimos|recibí) un (correo|mensaje) (pidiendo|diciendo|a su nombre), alguien se hace pasar
back: de vuelta, de regreso, devolver*, devuelvo
we_send: (les|le|te) (envío|mando|enviamos|mandamos|enviaremos), enviaremos, despacharemos
arrived: >-
  acabo de pagar, les entró, se acreditó, gracias por (el|su) pago, pagamos ahora mismo, pago ahora, ya (lo|) recibieron, recibimos (su|el) pago,
  ya está en mi cuenta, gracias por el iban, pago en línea
another_way: otra (vía|forma|manera), otro (medio|canal|modo)
their_firm: su empresa, tu empresa, su jefe, la empresa
if: si, siempre que
check: revisar, probar, comprobar, verificar, ver, inspeccionar, confirmar
past: ayer, (semana|mes) pasad(a|o), se hizo, anteayer, (lunes|martes|miércoles|jueves|viernes) pasado
payee_named: (beneficiario|titular) (será|es ahora|pasa a ser|debe ser)
their_data: datos, información
freight: flete, portes, gastos de envío, costo del envío
future: será, serán, se (procesará|realizará|efectuará|enviará|tramitará|abonará|pagará), va a, vamos a, quedará, estará
next: próxim(o|a)
untaxed: sin iva

not: no, nunca, jamás, ni, tampoco
refusing: no, nunca, jamás
your: sus, su, vuestros, vuestra
verify: llámenos, llámennos, por teléfono, telefónicamente, contáctenos
hearsay: >-
  diciendo, indicando, (le|les) (indique|diga|anuncie|informe|pida), anunciando, afirm*, si recibe (un|algún|una) (correo|mensaje|solicitud),
  (cualquier|todo) (correo|mensaje|aviso)
but: pero, sin embargo
warning: >-
  nunca (le|les|te|) (pediremos|solicitaremos|cambiaremos|notificaremos|comunicaremos|informaremos|cambiamos|solicitamos),
  si recibe (un|algún|una) (correo|mensaje|solicitud), desconfíe*, nunca (comunicamos|notificamos|informamos|pedimos|avisamos|enviamos|modificamos),
  (cualquier|todo) (correo|mensaje|aviso|solicitud|comunicación|notificación), no (nos hacemos responsables|comunicamos|notificamos), estafadores,
  nunca (cambian|cambiarán|cambia), jamás, ante cualquier, (ignore|ignoren) (los|cualquier) (correo*|mensaje*)
you: me, le, les, te, usted, ustedes, hemos
deducted: descontar*, descontamos
not_showing: (todavía|aún) no (le|les|te|lo|la) (va a aparecer|aparece|vea|vean|ve|ven|llega|ha llegado|figura), no lo (verá|verán|verás) hasta
until: hasta
not_to_us: no a nosotros
vague: a (mi|su) nombre
harmless: >-
  (en|por su|por nuestra|por) cuenta, cuenta (con|de cliente|de usuario), (ejecutivo|gerente|estado) de cuenta*, cuándo (pueden|podrían),
  nuevo pedido, por favor (confirm*|indi*), los, favor, parte, son, van, de, el, la, que, y, las, por cierto, centro de cost*, otro cliente,
  subida de sueldo, aumento de sueldo, como garantía, orden de compra, banco de (trabajo|pruebas|datos), extracto, extracto actualizado,
  saldar la cuenta, hablar en privado, cuenta de resultados

common: >-
  el, los, las, y, es, sus, hemos, nuestro, nuestra, nuestros, nuestras, usted, ustedes, gracias, saludos, muy, pero, hay, están, fue, les, cuando,
  cuál, qué, cómo, también, hasta, más, día, días, buenos, buenas, hola, adjunto, adjuntamos, cuenta, precio, precios, puede, pueden, podrían,
  necesitamos, necesito, tenemos, tengo, tiene, tienen, quedo, soy, estoy, unos, unas, ese, esa, eso, esto, ahora, después, según, mis, plazo, envío,
  cotización, información, atentamente
