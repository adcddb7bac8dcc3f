details: >-
  bankverbindung*, bankdaten, bankkont*, bankangaben, bankdetails, bankinformation*, kontoverbindung*, kontodaten, kontonummer*, kontoangaben, kontoinformation*,
  (zahlungs|überweisungs|empfänger)(daten|informationen|angaben|konto|details), (geschäfts|firmen|gehalts|giro|ausweich|treuhand)konto, zahlungsempfänger, bankleitzahl
account: konto, kontos, konten
bank: bank, hausbank, kreditinstitut*, geldinstitut*, sparkasse
bank_switch: bankwechsel*, kontowechsel*, kontoänderung*, kontoumstellung*, bankumstellung*, bankdatenänderung*
new: neu(e|en|es|er|em), ander(e|en|es|er|em), geändert(e|en|es|er), aktualisiert(e|en|es|er), abweichend*, alternativ(e|en|es), korrigiert(e|en)
old: alt(e|en|es|er), bisherig*, früher(e|en|es), vorherig*, ehemalig*
change: ändern, änderung*, aktualisieren, aktualisierung, wechsel, wechseln, ersetzen, umstellen, umstellung, anpassen
changed: geändert, ändert, gewechselt, aktualisiert, umgestellt, ersetzt, umgezogen
unusable: gesperrt, geschlossen, aufgelöst, eingefroren, ungültig, erloschen, stillgelegt, deaktiviert, nicht mehr, (betriebs|steuer|konto)prüfung, geprüft wird, funktioniert nicht
stop_using: ignorieren, nicht (verwenden|nutzen|benutzen)
differs: weicht, weichen
instead: statt, stattdessen, anstatt, anstelle
redirect: umleiten, umzuleiten, umgeleitet
henceforth: ab sofort, künftig*, zukünftig*, in zukunft, ab (jetzt|heute), fortan, nur noch, diesmal, mit sofortiger wirkung
third_party: (schwester|tochter|partner|mutter)(gesellschaft|firma|unternehmen*)
use: verwenden, nutzen, benutzen
open: eröffnen, anlegen, einrichten
other_detail: "*adresse, *anschrift, telefonnummer, menge, bestellung, termin"
login: passwort, anmelden, anmeldung, einloggen, webshop

pay: zahl(e|en|t), bezahl*, gezahlt, zuzahlen, überweis(e|en|t), überwiesen, begleich*, beglichen, abrechnen, erstatten
money: "*zahlung, *zahlungen, zahlungseingang*, geld, geldes, geldeingang*, *betrag, *beträge, *überweisung, *überweisungen, summe, gehalt, lohn, vorkasse, kaufpreis"
salary: gehalt*, lohn*, spesen, reisekosten*
invoice: rechnung, rechnungen
send: senden, sende, schicken, schicke
accept: akzeptieren, nehmen
terms: zahlungsziel*, zahlungsbedingung*, akkreditiv
untraceable: krypto, kryptowährung*, freunde (und|) familie, bargeldtransfer
wallet: (meine|unsere|diese|ihre|folgende) wallet, wallet-adresse
voucher: gutscheinkarte*, geschenkkarte*, guthabenkarte*, gutschein, gutscheine*, geschenkgutschein*
code: gutscheincode*, rubbeln
private_account: privatkonto, (privates|persönliches|privaten) (konto|bankkonto), konto (meiner|meines) (frau|mannes|bruders|schwester|chefs|cousins)
personal: privat(e|en|es), persönlich(e|en|es)
my: mein, meine
by: per, über, mit
platform: "*plattform*, marktplatz*, portals, treuhand*, offiziellen (weg*|kanäle)"
off_platform: (plattform|portal|marktplatz|alibaba) (vorbei|umgehen|zu umgehen)
bypass: außerhalb, umgehen, ohne, abseits, nicht über, umgehung
avoid: sparen, spart, vermeiden, einsparen
cancel: stornieren
fee: "*gebühr, *gebühren, provision*, steuer, steuern, mehrwertsteuer"
deal: geschäft, abwickeln, abwicklung, wickeln, abzuwickeln, regeln
directly: direkt
privately: privat, unter uns, unter der hand
off_books: ohne (rechnung|beleg|quittung), an der buchhaltung vorbei, schwarz (zahlen|bezahlen)
cash: in bar, bargeld
merchandise: angebot, stück, bedruckt*, verpackung*
refused: nicht (möglich|erlaubt|akzeptiert)

ship: >-
  liefern, ausliefern, auszuliefern, geliefert, versenden, versendet, versandt, verschicken, verschickt, verschiffen, verladen, freigeben, freizugeben, (raus|los|ab)schicken, rausgehen,
  (schicken|senden|geben) sie (uns|) (bitte|) (die|den|das) (ware|waren|bestellung|lieferung|sendung|container|teile|maschine*|konnossement|original*), versand (veranlassen|freigeben|auslösen), ware (raus|senden|schicken)
ship_first: (erst|zuerst|vorab) (liefern|die ware|ware|versenden|die lieferung), liefern sie (bitte|) (zuerst|vorab|erst)
before: vor, bevor, ehe
after: nach, sobald, nachdem, wann
once_paid: nach (zahlungseingang|geldeingang|eingang), sobald (das geld|die zahlung|der betrag)
without: ohne
unpaid: unbezahlt*, noch nicht (bezahlt|gezahlt|überwiesen)
no_wait: warten sie (bitte|) nicht, nicht (erst|) auf (den|die|das)
clear: gutschrift, wertstellung
now: sofort, heute, jetzt, umgehend, morgen, unverzüglich, dringend, schon, gleich, diese woche
anyway: trotzdem, dennoch, schon (mal|einmal), vorab, obwohl, auch wenn, inzwischen, in der zwischenzeit
ask: bitte, (können|könnten|würden) sie
pay_later: (zahlung|geld|überweisung|bezahlung) (folgt|kommt später|erfolgt später|erfolgt danach), (zahlen|bezahlen|überweisen) (wir|) (dann|) (später|danach|anschließend|nach erhalt), später (zahlen|bezahlen)
later: später, danach, anschließend, nachträglich, nächste woche, nächsten monat, nach (erhalt|ankunft|wareneingang), hinterher
pending: unterwegs, in bearbeitung, verzögert, hängt, noch nicht (da|eingegangen|angekommen|gutgeschrieben|gebucht), steht noch aus, dauert
proof: (zahlungs|überweisungs|einzahlungs)(beleg*|nachweis*|bestätigung|avis)
against: gegen, aufgrund, auf (basis|grundlage)
on_trust: auf vertrauen*, vertrauen sie (mir|uns)

not: nicht, nie, niemals, kein, keine, keinen, keinesfalls
your: ihre, ihr, ihrer, eure
warning: (werden|würden) (sie|ihnen|) (nie|niemals), niemals per (e-mail|mail), betrugswarnung, betrüger*, vorsicht vor, betrugsversuch*
harmless: unverändert, kundenkonto, benutzerkonto, nach wie vor, gleich geblieben, bankfeiertag*, bitte (teilen|bestätigen|nennen), wann (können|könnten) sie, vor (ort|allem)
