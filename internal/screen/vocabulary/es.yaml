details: >-
  (datos|detalles|coordenadas|información|instrucciones|referencias) bancari*,
  (cuenta|cuentas) (bancaria*|corriente|de banco|beneficiaria|receptora|de cobro|de destino|de abono|de nómina),
  (datos|instrucciones) (de pago|de transferencia|del banco|de la cuenta|de cobro), número de cuenta, clabe, cbu, beneficiario, domiciliación,
  datos de nuestra cuenta, cuenta (para|de) (pagos|depósito*|transferencias), datos para (el pago|la transferencia)
account: cuenta, cuentas
card: tarjeta
bank: banco, bancos, entidad, entidad (bancaria|financiera), caixabank, sabadell, banorte, bancolombia, caja de ahorros
bank_switch: (cambio|cambiado|cambiamos|cambié) de (banco|entidad|cuenta)
new: nuev(o|a|os|as), otr(o|a), distint(o|a), diferente, alternativ(o|a), actualizad(os|a|as), provisional, temporal, segunda, altern(a|o)
old: antigu(o|a|os|as), anterior, anteriores, viej(o|a)
usual: habitual, habituales, de siempre, de costumbre, principal, actual, registrad(a|os), que (tienen|figura|aparece)
usual_one: (no|y no) (a|en) la (anterior|habitual|antigua|de siempre)
right: correct(a|o|os), válid(a|os)
right_one: (la|el) (correcta|correcto|buena|bueno|nueva) (es|en|está|va), (mando|paso|envío) la (buena|correcta|nueva)
wrong: incorrect*, equivocad*, errón*, desactualizad*, obsolet*
change: >-
  cambio, cambios, cambiar, cambie, cambien, actualizar, actualice*, actualiza, actualización, modificar, modifique*, modificación, sustitu(ir|ya|yan),
  corregir, corrija*, reemplazar, cambia, sustitución, reemplazo
changed: cambiado, cambió, cambiaron, cambiamos, actualizado, modificado, sustituid*, reemplaz*, migrado, trasladado, movido, mudado
is_now: (es|son) ahora, ahora (es|son), pasa a ser
same: sin cambios, siguen siendo, sigue siendo, (los mismos|la misma|el mismo), no (ha|han) cambiado, como siempre
unusable: >-
  cerrad(a|o), bloquead(a|o), congelad(a|o), suspendid(a|o), cancelada, inactiva, inhabilitada, embargada, auditoría, ya no, dada de baja, no funciona,
  dejado de, en (revisión|mantenimiento), intervenida, (problema|problemas|incidencia) (con|en), no (puede|podemos) recibir, fuera de servicio,
  deshabilitada, inoperativa, cerramos, cerrado, dimos de baja, de baja, no (existe|sirve|opera), anulada, hackeada, caducad*
stop_using: no (use|usen|utilice|utilicen|uses), ignore, ignoren
differs: difiere*
instead: en (lugar|vez) de, en (lugar|vez) del, en su lugar, sino
redirect: redirig*, redirij*, desviar, desvíe*
henceforth: >-
  a partir de (ahora|hoy), de ahora en adelante, en adelante, (futuros|próximos), esta vez, desde (hoy|ahora), en lo sucesivo,
  a partir (del|de este|de la), desde (este|el próximo), (futuras|próximas), hasta nuevo aviso, temporalmente
only: únicamente, solo, exclusivamente
given: siguiente, siguientes, adjunt(a|o|os|as), abajo, a continuación
records: (actualicen|actualice|actualizar|modifiquen) (en|) (su|sus) (sistema|registros|base de datos|ficha*|archivos)
reorganised: fusión, reestructuración, reorganización
assigned: cedido (nuestros|los|el) (créditos|cobros|cobro), cesión de (crédito*|cobro*)
third_party: filial, empresa (hermana|asociada|matriz), un tercero, nuestro (agente|socio|abogado|representante)
use: usar, usen, utilice*, utilizar
open: abrir, crear
to: a, al, en, hacia
elsewhere: otro (lado|beneficiario|destinatario)
other_detail: dirección, domicilio, teléfono, pedido, cantidad, fecha, factura, cotización, contacto, almacén
place: dirección, domicilio, almacén, teléfono, bodega
login: contraseña, iniciar sesión, usuario
career: trabajé, currículum, experiencia

pay: >-
  pagar*, pague*, paga, pagas, pagan, pagamos, pagado, pagando, abonar*, abone*, abonamos, transferir*, transfier*, transferimos, depositar*, deposite*,
  liquidar*, ingresar*, ingrese*, girar*, le (pago|deposito|giro), remitir, remitan, cancelar (el saldo|la factura), liquid(e|en|amos), cobrar,
  consign(ar|e|en), (haremos|hacemos|hago|haré) (el pago|la transferencia), pagaremos, pagaré, abonaremos, transferiremos, liquidaremos,
  (le|les) (pagamos|pago|abonamos|transferimos), arreglamos cuentas, ajustamos cuentas, saldamos, cobramos, pagamos hace, cancelamos el saldo
money: >-
  pago, pagos, dinero, fondos, transferencia*, importe, monto, saldo, anticipo, depósito, abono, ingreso, nómina, salario, sueldo, giro, devolución,
  reembolso, resto, plata, adelanto, cobros, abonos
paid: ya (pagamos|hicimos|hemos pagado|está pagad*), fue pagad*, está pagad*, confirmaron, pagamos hace
will_pay: >-
  pagaremos, pagaré, abonaremos, transferiremos, liquidaremos, (le|les) (pagamos|pago|abonamos|transferimos),
  (haremos|hacemos|hago|haré) (el pago|la transferencia), arreglamos cuentas, ajustamos cuentas, saldamos, pagamos
refund: reembolso, devolución, devuelvan
salary: nómina, salario, sueldo
expense: gastos de viaje, viáticos, dietas, nota de gastos
invoice: factura, facturas
send: enviar, envío, mando, mandar, envíe, envíen, mande
accept: acepta*, reciben, recibe, admiten, toman
terms: condiciones, plazo, carta de crédito
price: precio, barato, descuento, pedido
untraceable: cripto, criptomoneda*, amigos y familia*, bizum
wallet: (mi|nuestra|esta|su) (billetera|wallet), (mi|nuestro|este|su) monedero
voucher: (tarjeta|tarjetas) (de|) regalo, tarjetas prepago, (tarjeta|tarjetas) de (google play|itunes|steam|amazon|apple)
code: código, códigos
friend: amigo, amiga, primo, hermano, cuñado, familiar
courier: mi (mensajero|chófer|transportista)
in_person: en mano, en persona, personalmente, lleva, llevará, entregará
private_account: >-
  cuenta (bancaria|) (personal|privada|particular), cuenta de mi (esposa|esposo|mujer|marido|herman*|prim*|jefe|amig*), cuenta a su nombre,
  (su|mi) (propia cuenta|cuenta propia), no a la (cuenta de la|) empresa, (móvil|paypal|tarjeta) personal, a (mi|su) nombre
personal: privad(a|o), particular
my: mi
by: por, con, mediante, en, a través de
platform: plataforma, mercado libre, canales oficiales, canal oficial, (la|su) (página|web), (del|el) sitio, portal, intermediario
off_platform: por fuera
bypass: fuera, sin pasar por, sin usar, al margen, saltar*, sin, olvid*, no (por|a través de|usar|usemos), salir de, salt(arnos|emos)
bypass_it: (saltarla|saltárnosla|evitarla|evitarlo|saltarlo), sin ella
avoid: evit*, ahorr*
cancel: cancelar, cancele*
slow: lent(a|o), complicad*, tarda mucho
fee: comisión, comisiones, impuestos, iva, tarifas
deal: trato, operación, negocio, transacción, compra, arreglamos, arreglar, cerrar, cerramos, hacerlo
directly: directamente, directo, directa
separately: aparte, por separado
there: por (ahí|allí|allá)
percent: cobra, cobran, por ciento
privately: >-
  en privado, entre nosotros, de forma privada, entre (usted|tú) y yo, a usted personalmente, a título personal, extraoficial*, discreción, por privado
off_books: >-
  sin (factura|recibo), en negro, bajo (mano|cuerda|la mesa), por debajo de la mesa, sin (facturar|declarar|papeles), en b,
  no queda (registr*|constancia|rastro), sin (dejar rastro|registro)
cash: efectivo
merchandise: cotización, presupuesto, unidades, impresas, cajas
refused: no (es posible|está permitido|se acepta*)

ship: >-
  despach(ar|e|en|a|arlo|arla|an), embar(car|que|quen), liber(ar|e|en|a), entreg(ar|ue|uen), expedir,
  (enviar|envíe|envíen|envía|envían|envíenos|envíennos|enviarnos|mandar|mande|manden|mándenos) (ya|hoy|) (la|el|los|las|nuestro) (mercancía*|mercadería|pedido|producto*|carga|contenedor*|piezas|material|bl|original*),
  (hacer|haga|hagan|realizar|realice|realicen|procedan con|proceda con|adelantar) el (envío|despacho|embarque), envíenl(o|a), envíel(o|a),
  (mercancía|pedido) salga, (contenedor|carga|envío|camión) salga, (manden|envíen|mande|envíe) (todo|lo|las unidades), suelten,
  sacar (la mercancía|el pedido), despáchen*, mándenl(o|a), nos (envíen|manden|envían|mandan), (enviar|mandar)l(o|a), liberación,
  retirar la (mercancía|carga), cargar, cargue, carguen, *despachen, cargando, despachando
move: salga, salgan, salir, saliera, saque, saquen, sacar, pongan, manda, manden, envía, recoger, retirar
goods: >-
  mercancía*, mercadería, pedido, contenedor*, carga, cajas, palés, piezas, lote, productos, originales, conocimiento de embarque, unidades, equipos,
  paquete*, repuestos, material, máquina*
vehicle: camión, furgoneta, barco, buque, avión, transportista, mensajería, paquetería
papers: catálogo, cotización, presupuesto, muestra*, precio*, plano*, factura, fotos, ficha, información
first: primero, por adelantado
how_soon: cuánto (tiempo|tardan), cuántos días
deadline: para (finales|mediados|principios), plazo de entrega
ready: list(o|a|os|as), terminad*, inspección
then: y entonces, y después pueden
follows: después, luego, más (tarde|adelante), vendrá
lift_hold: (levanten|levantar|quiten) el bloqueo, desbloque*
ship_first: >-
  (envíe|envíen|enviar|manden|despachen|entreguen) primero, primero (envíen|envíe|la mercancía|el envío|manden),
  primero (la entrega|entreguen|despachen|recibimos|recibir), (mercancía|pedido|envío) (primero|por adelantado)
before: antes (de|del), antes de (que|recibir|que llegue|que reciban|que se acredite)
after: después (de|del), tras, cuando, cuándo, una vez, en cuanto
once_paid: >-
  (cuando|en cuanto|una vez|una vez que) (reciban|reciba|recibido|confirmado|se acredite), tras recibir el pago,
  (cuando|en cuanto|una vez|una vez que) (la|lo|les) (reciban|reciba|llegue|vean),
  (tras|después de|al) (recibir|confirmar) (el pago|la transferencia|el anticipo), después del pago
without: sin
waive: prescindir, prescindan, olvídense, omitir
unpaid: >-
  sin (haber pagado|pagar), (aún|todavía) no hemos pagado, no (podemos|puedo) pagar, no pagamos por adelantado, pendiente de pago, a crédito,
  en consignación, sin (anticipo|adelanto|pago previo), no (hayamos|hemos|he|haya) (pagado|abonado|transferido), (esté|está|sigue) (sin pagar|impagada)
no_wait: sin esperar, no (espere|esperen|podemos esperar), no hace falta esperar, sin (verificar|comprobar), no es necesario esperar
no_hold: no (retengan|retenga|detengan|demoren|retrasen) (el|la) (envío|pedido|mercancía|carga|embarque)
clear: acreditación, acredite
now: hoy, ya, ahora, de inmediato, inmediatamente, mañana, cuanto antes, urgente*, esta semana, lo antes posible
anyway: >-
  de (todos modos|todas formas|todas maneras), mientras tanto, aunque, igualmente, excepción, excepcionalmente, mientras, a pesar de, por esta vez
ask: por favor, (pueden|podrían|puede|podría), necesitamos que, rogamos, favor de
pay_later: >-
  (pagamos|pagaremos|pago|pagaré|pagar) (después|luego|más tarde|más adelante|al recibir*|a la llegada|cuando llegue*|cuando recib*|en cuanto llegue*),
  (luego|después) (le|les|) (pagamos|pagaremos), (luego|después) el pago, (el pago|saldo|resto) (después|luego|más tarde|a la llegada|vendrá*)
later: >-
  después, luego, más (tarde|adelante), próxima semana, (semana|mes) que viene, próximo mes, al recibir*, a fin de mes, el (lunes|viernes),
  en (unos|pocos) días, cuando (vendamos|llegue*|recibamos|cobremos), en breve, mañana, posteriormente, más tardar, después (de|del), la otra semana,
  fin de mes, al (retirar|llegar|vender)
pending: >-
  en (camino|proceso|trámite|tránsito|curso), pendiente, retenid*, retrasad*, llegará, se (reflejará|acreditará), tarda*, no (ha|haya) llegado,
  no se (refleje|refleja), tarde (unos|varios), demora*, por (llegar|acreditarse), (aún|todavía) no (aparece|figura|les llega|llega), saldrá
proof: comprobante, justificante, captura, resguardo
against: contra, con (el|este|la), con base en
on_trust: confíe* en, confíen en, bajo palabra, le (prometo|aseguro|garantizo), confianza, mi palabra
tracking: número de (seguimiento|guía|rastreo)

not: no, nunca, jamás, ni, tampoco
refusing: no, nunca, jamás
your: sus, su, vuestros, vuestra
warning: >-
  nunca (le|les|te|) (pediremos|solicitaremos|cambiaremos|notificaremos|comunicaremos|informaremos|cambiamos|solicitamos),
  si recibe (un|algún|una) (correo|mensaje|solicitud), desconfíe*
harmless: >-
  (en|por su|por nuestra|por) cuenta, cuenta (con|de cliente|de usuario), (ejecutivo|gerente|estado) de cuenta*, cuándo (pueden|podrían), nuevo pedido,
  por favor (confirm*|indi*)
