details: >-
  (datos|detalles|coordenadas|información|instrucciones|referencias) bancari*, (cuenta|cuentas) (bancaria*|corriente|de banco|beneficiaria|receptora|de cobro|de destino|de abono|de nómina),
  (datos|instrucciones) (de pago|de transferencia|del banco|de la cuenta|de cobro), número de cuenta, clabe, cbu, beneficiario, domiciliación
account: cuenta, cuentas
bank: banco, bancos, entidad, entidad (bancaria|financiera)
bank_switch: (cambio|cambiado|cambiamos|cambié) de (banco|entidad|cuenta)
new: nuev(o|a|os|as), otr(o|a), distint(o|a), diferente, alternativ(o|a), actualizad(os|a|as), provisional, temporal
old: antigu(o|a|os|as), anterior, anteriores, viej(o|a)
change: cambio, cambios, cambiar, cambie, cambien, actualizar, actualice*, actualiza, actualización, modificar, modifique*, modificación, sustitu(ir|ya|yan)
changed: cambiado, cambió, cambiaron, cambiamos, actualizado, modificado, sustituid*, reemplaz*, migrado
unusable: cerrad(a|o), bloquead(a|o), congelad(a|o), suspendid(a|o), cancelada, inactiva, inhabilitada, embargada, auditoría, ya no, dada de baja, no funciona, dejado de
stop_using: no (use|usen|utilice|utilicen|uses), ignore, ignoren
differs: difiere*
instead: en (lugar|vez) de, en (lugar|vez) del, en su lugar
redirect: redirig*, redirij*, desviar, desvíe*
henceforth: a partir de (ahora|hoy), de ahora en adelante, en adelante, (futuros|próximos), esta vez, desde (hoy|ahora), en lo sucesivo
third_party: filial, empresa (hermana|asociada|matriz), un tercero
use: usar, usen, utilice*, utilizar
open: abrir, crear
other_detail: dirección, domicilio, teléfono, pedido, cantidad, fecha
login: contraseña, iniciar sesión, usuario

pay: >-
  pagar*, pague*, paga, pagas, pagan, pagamos, pagado, pagando, abonar*, abone*, abonamos, transferir*, transfier*, transferimos, depositar*, deposite*, liquidar*, ingresar*, ingrese*, girar*
money: pago, pagos, dinero, fondos, transferencia*, importe, monto, saldo, anticipo, depósito, abono, ingreso, nómina, salario, sueldo, giro
salary: nómina, salario, sueldo, gastos
invoice: factura, facturas
send: enviar, envío, mando, mandar, envíe, envíen, mande
accept: acepta*
terms: condiciones, plazo, carta de crédito
untraceable: cripto, criptomoneda*, amigos y familia*, bizum
wallet: (mi|nuestra|esta|su) (billetera|wallet), (mi|nuestro|este|su) monedero
voucher: (tarjeta|tarjetas) (de|) regalo, tarjetas prepago
code: código, códigos
private_account: cuenta (bancaria|) (personal|privada|particular), cuenta de mi (esposa|esposo|mujer|marido|herman*|prim*|jefe|amig*)
personal: privad(a|o), particular
my: mi
by: por, con, mediante, en, a través de
platform: plataforma, mercado libre, canales oficiales, canal oficial
off_platform: por fuera
bypass: fuera, sin pasar por, sin usar, al margen, saltar*, sin, olvid*
avoid: evit*, ahorr*
cancel: cancelar, cancele*
fee: comisión, comisiones, impuestos, iva, tarifas
deal: trato, operación, negocio, transacción, compra
directly: directamente, directo, directa
privately: en privado, entre nosotros, de forma privada
off_books: sin (factura|recibo), en negro, bajo (mano|cuerda|la mesa), por debajo de la mesa
cash: efectivo
merchandise: cotización, presupuesto, unidades, impresas, cajas
refused: no (es posible|está permitido|se acepta*)

ship: >-
  despach(ar|e|en|a|arlo|arla|an), embar(car|que|quen), liber(ar|e|en|a), entreg(ar|ue|uen), expedir,
  (enviar|envíe|envíen|envía|envían|envíenos|envíennos|enviarnos|mandar|mande|manden|mándenos) (ya|hoy|) (la|el|los|las|nuestro) (mercancía*|mercadería|pedido|producto*|carga|contenedor*|piezas|material|bl|original*),
  (hacer|haga|hagan|realizar|realice|realicen|procedan con|proceda con|adelantar) el (envío|despacho|embarque), envíenl(o|a), envíel(o|a), (mercancía|pedido) salga
ship_first: (envíe|envíen|enviar|manden|despachen|entreguen) primero, primero (envíen|envíe|la mercancía|el envío|manden)
before: antes (de|del), antes de (que|recibir|que llegue|que reciban|que se acredite)
after: después (de|del), tras, cuando, cuándo, una vez, en cuanto
once_paid: (cuando|en cuanto|una vez|una vez que) (reciban|reciba|recibido|confirmado|se acredite), tras recibir el pago
without: sin
unpaid: sin (haber pagado|pagar), (aún|todavía) no hemos pagado
no_wait: sin esperar, no (espere|esperen|podemos esperar), no hace falta esperar
clear: acreditación, acredite
now: hoy, ya, ahora, de inmediato, inmediatamente, mañana, cuanto antes, urgente*, esta semana, lo antes posible
anyway: de (todos modos|todas formas|todas maneras), mientras tanto, aunque, igualmente
ask: por favor, (pueden|podrían|puede|podría), necesitamos que, rogamos, favor de
pay_later: (pagamos|pagaremos|pago|pagaré|pagar) (después|luego|más tarde|más adelante|al recibir*|a la llegada|cuando llegue*|cuando recib*|en cuanto llegue*), (luego|después) (le|les|) (pagamos|pagaremos)
later: después, luego, más (tarde|adelante), próxima semana, (semana|mes) que viene, próximo mes, al recibir*, a fin de mes
pending: en (camino|proceso|trámite|tránsito|curso), pendiente, retenid*, retrasad*, llegará, se (reflejará|acreditará), tarda*, no (ha|haya) llegado, no se (refleje|refleja)
proof: comprobante, justificante, captura, resguardo
against: contra, con (el|este|la), con base en
on_trust: confíe* en, confíen en, bajo palabra

not: no, nunca, jamás, ni, tampoco
your: sus, su, vuestros, vuestra
warning: nunca (le|les|te|) (pediremos|solicitaremos|cambiaremos|notificaremos|comunicaremos|informaremos), aviso de fraude, estafa*, cuidado con
harmless: (en|por su|por nuestra|por) cuenta, cuenta (con|de cliente|de usuario), (ejecutivo|gerente|estado) de cuenta*, sin cambios, siguen siendo los mismos, cuándo (pueden|podrían), nuevo pedido, por favor (confirm*|indi*)
