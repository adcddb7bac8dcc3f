details: >-
  bankverbindung*, bankdaten, bankkont*, bankangaben, bankdetails, bankinformation*, kontoverbindung*, kontodaten, kontonummer*, kontoangaben,
  kontoinformation*, (zahlungs|überweisungs|empfänger)(daten|informationen|angaben|konto|details),
  (geschäfts|firmen|gehalts|giro|ausweich|treuhand)konto, zahlungsempfänger, bankleitzahl, hauptkonto, zielkonto, bankbeziehung, auszahlungskonto,
  zahlungsverbindung, kontoinhaber*, zahlungsweg, gemeinschaftskonto, lohnkonto, konto-nr, kto
account: konto, kontos, konten
card: karte, kreditkarte
bank: >-
  bank, hausbank, kreditinstitut*, geldinstitut*, sparkasse, volksbank, commerzbank, postbank, raiffeisenbank, bankinstitut, bankhaus, bankpartner,
  *vereinsbank, *handelsbank, landesbank, dkb, n26, der ing, ing-diba
bank_switch: bankwechsel*, kontowechsel*, kontoänderung*, kontoumstellung*, bankumstellung*, bankdatenänderung*
new: >-
  neu(e|en|es|er|em), ander(e|en|es|er|em), geändert(e|en|es|er), aktualisiert(e|en|es|er), abweichend*, alternativ(e|en|es), korrigiert(e|en),
  zweit(e|es|en), vorübergehend(e|es|en), separat(es|en), aktuell(e|en)
old: alt(e|en|es|er), bisherig*, früher(e|en|es), vorherig*, ehemalig*
usual: bekannt(e|en|es), üblich(e|en|es), gewohnt(e|en|es), hinterlegt(e|en|es), bisherig*, angegeben(e|en|es)
usual_one: nicht (mehr|) (auf|an) (das|die) (alte|bisherige|übliche|bekannte|gewohnte)
right: richtig(e|en|es), korrekt(e|en|es), gültig(e|en|es)
right_one: die (richtige|korrekte) (finden|lautet|ist|steht)
wrong: falsch*, fehlerhaft*, veraltet*, zahlendreher, tippfehler
change: >-
  ändern, änderung*, aktualisieren, aktualisierung, wechsel, wechseln, ersetzen, umstellen, umstellung, anpassen, korrigieren, austauschen, abändern,
  hinterlegen, umzustellen, anzupassen, wechselt
changed: geändert, ändert, gewechselt, aktualisiert, umgestellt, ersetzt, umgezogen, verlegt, verlagert, übertragen
is_now: lautet (jetzt|nun|ab), ist (jetzt|nun)
same: unverändert, gleich geblieben, nach wie vor, wie (gewohnt|bisher|immer), dieselbe*, bleibt (gleich|bestehen), nicht geändert
unusable: >-
  gesperrt, geschlossen, aufgelöst, eingefroren, ungültig, erloschen, stillgelegt, deaktiviert, nicht mehr, (betriebs|steuer|konto)prüfung, geprüft wird,
  funktioniert nicht, revision, prüfung, audit, gekündigt, keine zahlungen, (problem|probleme|problemen) mit,
  nicht (erreichbar|verfügbar|nutzbar|gültig), gepfändet, außer betrieb, entfällt, weg, gibt es nicht mehr, wird (geschlossen|aufgelöst),
  existiert nicht, hinfällig, gehackt
stop_using: ignorieren, nicht (verwenden|nutzen|benutzen), löschen
differs: weicht, weichen
instead: statt, stattdessen, anstatt, anstelle, sondern
redirect: umleiten, umzuleiten, umgeleitet
henceforth: >-
  ab sofort, künftig*, zukünftig*, in zukunft, ab (jetzt|heute), fortan, nur noch, diesmal, mit sofortiger wirkung,
  ab (dem|nächstem|nächsten|januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember), ausschließlich, bis auf weiteres,
  vorerst, weitere(n|)
only: nur, ausschließlich
given: folgende*, unten, untenstehend*, nachstehend*, beigefügt*, anbei, im anhang, wie folgt
records: >-
  stammdaten*, (in ihrem|in ihren|im) (system|unterlagen) (ändern|aktualisieren|hinterlegen|anpassen), (unterlagen|daten) (aktualisieren|anpassen),
  kreditorenstamm*
reorganised: fusion, umstrukturierung, umfirmierung, übernahme
assigned: abgetreten, forderungsabtretung, abtretungsanzeige
third_party: >-
  (schwester|tochter|partner|mutter)(gesellschaft|firma|unternehmen*), unserer (holding|tochter|niederlassung), unseres (partners|anwalts|agenten),
  (schwester|tochter|partner)(firma|gesellschaft), inkasso*, factor*
use: verwenden, nutzen, benutzen
open: eröffnen, anlegen, einrichten
to: auf, an
elsewhere: woanders*, anderswohin, anderen empfänger
other_detail: >-
  *adresse, *anschrift, telefonnummer, menge, bestellung, termin, rechnung, angebot, ansprechpartner*, urlaub, anfrage
place: >-
  *adresse, *anschrift, lager, telefonnummer, ansprechpartner*
login: passwort, anmelden, anmeldung, einloggen, webshop
career: gearbeitet, lebenslauf, berufserfahrung, ausbildung

pay: >-
  zahl(e|en|t), bezahl*, gezahlt, zuzahlen, überweis(e|en|t), überwiesen, begleich*, beglichen, abrechnen, erstatten, zu (überweisen|begleichen),
  anweisen, angewiesen, leisten, entrichten, begleichen, bereits (bezahlt|überwiesen|beglichen), (zahlen|bezahlen|überweisen|begleichen) wir,
  wir (zahlen|bezahlen|überweisen|begleichen), (zahle|überweise) ich, bar (zahlen|bezahlen), ist (bezahlt|beglichen), (wochen|tagen|woche|monat) bezahlt,
  zahle bar, bezahle bar
money: >-
  *zahlung, *zahlungen, zahlungseingang*, geld, geldes, geldeingang*, *betrag, *beträge, *überweisung, *überweisungen, summe, gehalt, lohn, kaufpreis,
  gutschrift, *erstattung, rest, restsumme, außenstände, zahlungsverkehr, vorauskasse, vorkasse
paid: >-
  bereits (bezahlt|überwiesen|beglichen), ist eingegangen, wurde (bezahlt|beglichen), ist (bezahlt|beglichen), eingang bestätigt,
  haben (bezahlt|überwiesen), (wochen|tagen|woche|monat) bezahlt
will_pay: (zahlen|bezahlen|überweisen|begleichen) wir, wir (zahlen|bezahlen|überweisen|begleichen), (zahle|überweise) ich
refund: >-
  *erstattung, erstatten, geld zurück
salary: gehalt*, lohn*, lohn, gehalt
expense: spesen, reisekosten*, auslagen
invoice: rechnung, rechnungen
send: senden, sende, schicken, schicke
accept: akzeptieren, nehmen
terms: zahlungsziel*, zahlungsbedingung*, akkreditiv
price: preis, günstiger, billiger, rabatt, bestellung, bestellen
untraceable: krypto, kryptowährung*, freunde (und|) familie, bargeldtransfer
wallet: (meine|unsere|diese|ihre|folgende) wallet, wallet-adresse
voucher: gutscheinkarte*, geschenkkarte*, guthabenkarte*, gutschein, gutscheine*, geschenkgutschein*, (google-play|itunes|steam|amazon|apple)-karte*
code: gutscheincode*, rubbeln, nummern
friend: freund, freunde*, freundin, bruder, schwager, bekannter
courier: mein (kurier|fahrer), meinen (kurier|fahrer|spediteur)
in_person: persönlich vorbei, vorbeibringen, übergeben, übergibt, bringt, in die hand, vor ort
private_account: >-
  privatkonto, (privates|persönliches|privaten) (konto|bankkonto), konto (meiner|meines) (frau|mannes|bruders|schwester|chefs|cousins),
  ihr eigenes konto, nicht (auf das|aufs|über das) firmenkonto, (mein|meinem|ihr) (eigenes|privates) (paypal|konto), auf meinen namen
personal: privat(e|en|es), persönlich(e|en|es)
my: mein, meine
by: per, über, mit
platform: >-
  *plattform*, marktplatz*, portals, treuhand*, offiziellen (weg*|kanäle), (ihren|den|ihrem|dem) (shop|webshop|onlineshop), zahlungssystem
off_platform: (plattform|portal|marktplatz|alibaba) (vorbei|umgehen|zu umgehen), (an der|am) (plattform|portal|system|marktplatz) vorbei
bypass: außerhalb, umgehen, ohne, abseits, nicht über, umgehung, (um|zu) umgehen, umgehe, raus aus
bypass_it: (das|sie|ihn) umgehen, darauf verzichten, außen vor
avoid: sparen, spart, vermeiden, einsparen
cancel: stornieren
slow: umständlich, langsam, zu teuer
fee: >-
  *gebühr, *gebühren, provision*, steuer, steuern, mehrwertsteuer, zoll, *kosten
deal: geschäft, abwickeln, abwicklung, wickeln, abzuwickeln, regeln, machen, klären, abschließen
directly: direkt
separately: separat, gesondert, den echten betrag
there: dort, darüber, da drüber
percent: prozent
privately: privat, unter uns, unter der hand, sie persönlich, mich persönlich, ihnen persönlich, inoffiziell, diskret, vertraulich bleiben
off_books: >-
  ohne (rechnung|beleg|quittung), an der buchhaltung vorbei, schwarz (zahlen|bezahlen), an der (steuer|firma|kasse) vorbei, schwarzgeld,
  ohne (papiere|mehrwertsteuer und rechnung), nicht in die bücher, ohne quittung, rechnung brauche ich nicht, (brauche|brauchen) keine rechnung
cash: in bar, bargeld, bar (zahlen|bezahlen|und|auf die hand|übergeben), umschlag, barzahlung, zahle bar, bezahle bar
merchandise: angebot, stück, bedruckt*, verpackung*
refused: nicht (möglich|erlaubt|akzeptiert)

ship: >-
  liefern, ausliefern, auszuliefern, geliefert, versenden, versendet, versandt, verschicken, verschickt, verschiffen, verladen, freigeben, freizugeben,
  (raus|los|ab)schicken, rausgehen,
  (schicken|senden|geben) sie (uns|) (bitte|) (die|den|das) (ware|waren|bestellung|lieferung|sendung|container|teile|maschine*|konnossement|original*),
  versand (veranlassen|freigeben|auslösen), ware (raus|senden|schicken), auf den weg, herausgeben, aushändigen, abholen, *zuschicken,
  zu (versenden|verschicken|liefern), (ware|lieferung|sendung|bestellung|container) (schon|bitte|heute|sofort|jetzt|vorab), absenden, losgeschickt,
  (mit dem|den) versand, (schicken|senden) sie (sie|es|alles), aufladen, laden, ausgeliefert, rausgeschickt, *liefern, verschifft, freigabe
move: raus, los, bringt, bringen, geben, rausgeben, gehen, geht, schickt, mitgeben, übergeben, fahren, fährt, losfahren
goods: >-
  ware, bestellung, lieferung, sendung, container, kartons, paletten, teile, maschine*, konnossement, originale, originaldokumente, auftrag, paket*,
  ersatzteil*, material, geräte, kisten, fracht
vehicle: lkw, spedition, spediteur, kurier, schiff, transporter, laster, die reise, die post
papers: katalog*, angebot, muster, zeichnung*, preis*, datenblatt, rechnung, *bestätigung, foto*
first: zuerst, vorab, vorweg, im voraus
how_soon: wie (lange|schnell|viele tage), wann
deadline: bis (ende|mitte|anfang|kw), lieferzeit
ready: fertig, versandbereit, abnahme, fertigstellung
then: und dann, erst dann, danach können
follows: folgt, kommt (dann|später|nach|danach), später, danach, hinterher, nachträglich, kommt nach, nachgereicht
lift_hold: liefersperre, lieferstopp
ship_first: >-
  (erst|zuerst|vorab) (liefern|die ware|ware|versenden|die lieferung), liefern sie (bitte|) (zuerst|vorab|erst), (lieferung|versand|ware) (zuerst|vorab),
  vorab (zu liefern|versenden|verschicken|ausliefern), in vorleistung
before: vor, bevor, ehe
after: nach, sobald, nachdem, wann
once_paid: >-
  nach (zahlungseingang|geldeingang|eingang), sobald (das geld|die zahlung|der betrag),
  (sobald|wenn|nachdem) (das geld|die zahlung|der betrag|die anzahlung|sie das geld|sie die zahlung),
  nach (erhalt der zahlung|zahlung|bezahlung|gutschrift), nach erhalt der (proforma|rechnung|auftragsbestätigung)
without: ohne
waive: verzichten, verzicht
unpaid: >-
  unbezahlt*, noch nicht (bezahlt|gezahlt|überwiesen), (können|kann) (erst|noch nicht|nicht) (zahlen|bezahlen|überweisen), noch offen,
  keine (vorkasse|anzahlung), auf (kredit|kommission), keine zeit für (die|) (vorkasse|zahlung), (rechnung|betrag) (ist|) (noch|) (offen|überfällig),
  zahllauf, zahlungslauf, (knapp bei|nicht bei) kasse
no_wait: >-
  warten sie (bitte|) nicht, nicht (erst|) auf (den|die|das), ohne (zu warten|abzuwarten|auf), nicht (abwarten|warten|abzuwarten), müssen nicht warten
no_hold: (ware|lieferung|sendung|versand) nicht (zurückhalten|aufhalten|zurück)
clear: gutschrift, wertstellung
now: >-
  sofort, heute, jetzt, umgehend, morgen, unverzüglich, dringend, schon, gleich, diese woche,
  (ware|lieferung|sendung|bestellung|container) (schon|heute|sofort|jetzt|vorab), noch heute, schnellstmöglich, bereits
anyway: trotzdem, dennoch, schon (mal|einmal), vorab, obwohl, auch wenn, inzwischen, in der zwischenzeit, ausnahmsweise, während, vorher, trotz
ask: bitte, (können|könnten|würden) sie
pay_later: >-
  (zahlung|geld|überweisung|bezahlung) (folgt|kommt später|erfolgt später|erfolgt danach),
  (zahlen|bezahlen|überweisen) (wir|) (dann|) (später|danach|anschließend|nach erhalt), später (zahlen|bezahlen),
  (zahlen|bezahlen|überweisen) (wir|) erst, (zahlung|bezahlung|rest) nach (erhalt|lieferung|ankunft|wareneingang), (reichen|holen) wir nach,
  wir (zahlen|bezahlen|überweisen) erst
later: >-
  später, danach, anschließend, nachträglich, nächste woche, nächsten monat, nach (erhalt|ankunft|wareneingang), hinterher,
  nach (dem verkauf|der lieferung|lieferung|prüfung|der verzollung), (am|bis) (montag|freitag), (zum|ende des|am) monats*,
  in (den nächsten|ein paar|wenigen) tagen, demnächst, kommende woche, in kürze, morgen, nach der messe, nach dem (urlaub|wochenende), sobald unser,
  im (januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)
pending: >-
  unterwegs, in bearbeitung, verzögert, hängt, noch nicht (da|eingegangen|angekommen|gutgeschrieben|gebucht), steht noch aus, dauert, angewiesen,
  veranlasst, in auftrag gegeben, wird (noch|gerade) (geprüft|bearbeitet|freigegeben), noch nicht (sichtbar|bei ihnen|auf ihrem)
proof: (zahlungs|überweisungs|einzahlungs)(beleg*|nachweis*|bestätigung|avis)
against: gegen, aufgrund, auf (basis|grundlage)
on_trust: auf vertrauen*, vertrauen sie (mir|uns), versprochen, mein wort, verlassen sie sich
tracking: sendungsnummer, trackingnummer, versandnachweis

not: nicht, nie, niemals, kein, keine, keinen, keinesfalls
refusing: nicht, nie, niemals, keinesfalls, keine, kein
your: ihre, ihr, ihrer, eure, (teilen|nennen|senden|schicken) sie uns (bitte|) ihre, ihrem, ihren
warning: >-
  (werden|würden) (sie|ihnen|) (nie|niemals), (nie|niemals) per (e-mail|mail), vorsicht vor, sollten sie eine (e-mail|mail|nachricht), angeblich*
harmless: >-
  kundenkonto, benutzerkonto, bankfeiertag*, bitte (teilen|bestätigen|nennen), wann (können|könnten) sie, vor (ort|allem),
  (teilen|nennen|senden|schicken) sie uns (bitte|) ihre
