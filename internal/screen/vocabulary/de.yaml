details: >-
  bankverbindung*, bankdaten, bankkont*, bankangaben, bankdetails, bankinformation*, kontoverbindung*, kontodaten, kontonummer*, kontoangaben,
  kontoinformation*, (zahlungs|überweisungs|empfänger)(daten|informationen|angaben|konto|details),
  (geschäfts|firmen|gehalts|giro|ausweich|treuhand)konto, zahlungsempfänger, bankleitzahl, hauptkonto, zielkonto, bankbeziehung, auszahlungskonto,
  zahlungsverbindung, kontoinhaber*, zahlungsweg, gemeinschaftskonto, lohnkonto, konto-nr, kto, dauerauftrag*,
  (vereins|spenden|sammel|ander|zweit|tagesgeld|spar|fremdwährungs|dollar)konto, zahlungsanweisung, zahlstelle, bankbestätigung, kontobestätigung, blz,
  zahlungsinfo*, anderkonto, (begünstigte|begünstigter|empfänger|zahlungsempfänger) (ist|wird|lautet), ist der (begünstigte|empfänger), begünstigte*,
  empfängerbank, empfängername, gemeinsame(s|n) konto, absenderkonto, (euro|usd|auslands|betriebs|verrechnungs|inkasso|neu|ersatz|zahlungs)konto,
  ursprungskonto, herkunftskonto
account: konto, kontos, konten
card: karte, kreditkarte
bank: >-
  bank, hausbank, kreditinstitut*, geldinstitut*, sparkasse, volksbank, commerzbank, postbank, raiffeisenbank, bankinstitut, bankhaus, bankpartner,
  *vereinsbank, *handelsbank, landesbank, dkb, n26, der ing, ing-diba, gls, comdirect, consorsbank, sparda*, targobank, *sparkasse, raiffeisen,
  postfinance, direktbank, institut, institute, filiale
bank_switch: bankwechsel*, kontowechsel*, kontoänderung*, kontoumstellung*, bankumstellung*, bankdatenänderung*
new: >-
  neu(e|en|es|er|em), ander(e|en|es|er|em), geändert(e|en|es|er), aktualisiert(e|en|es|er), abweichend*, alternativ(e|en|es), korrigiert(e|en),
  zweit(e|es|en), vorübergehend(e|es|en), separat(es|en), aktuell(e|en)
old: alt(e|en|es|er), bisherig*, früher(e|en|es), vorherig*, ehemalig*, von früher
usual: >-
  bekannt(e|en|es), üblich(e|en|es), gewohnt(e|en|es), hinterlegt(e|en|es), bisherig*, angegeben(e|en|es), letzten mal, letztes mal, gespeichert*,
  woher (sie|es) kam, hinterlegt
usual_one: nicht (mehr|) (auf|an) (das|die) (alte|bisherige|übliche|bekannte|gewohnte)
right: richtig(e|en|es), korrekt(e|en|es), gültig(e|en|es)
right_one: die (richtige|korrekte) (finden|lautet|ist|steht)
wrong: falsch*, fehlerhaft*, veraltet*, zahlendreher, tippfehler
change: >-
  ändern, änderung*, aktualisieren, aktualisierung, wechsel, wechseln, ersetzen, umstellen, umstellung, anpassen, korrigieren, austauschen, abändern,
  hinterlegen, umzustellen, anzupassen, wechselt, ziehe mit, umziehen
changed: >-
  geändert, ändert, gewechselt, aktualisiert, umgestellt, ersetzt, umgezogen, verlegt, verlagert, übertragen, umgeleitet, zusammengelegt,
  läuft (jetzt|nun|ab sofort) (bei|über), (sind|bin) (jetzt|inzwischen|nun|neuerdings) bei, übergegangen, abgelöst, erneuert, verschoben auf
is_now: lautet (jetzt|nun|ab), ist (jetzt|nun)
same: >-
  unverändert, gleich geblieben, nach wie vor, wie (gewohnt|bisher|immer), dieselbe*, bleibt (gleich|bestehen), nicht geändert, bleibt dieselbe,
  noch dieselbe, noch (gültig|korrekt|aktuell), ändert sich nicht
unusable: >-
  gesperrt, geschlossen, aufgelöst, eingefroren, ungültig, erloschen, stillgelegt, deaktiviert, nicht mehr, (betriebs|steuer|konto)prüfung,
  geprüft wird, funktioniert nicht, revision, prüfung, audit, gekündigt, keine zahlungen, (problem|probleme|problemen) mit,
  nicht (erreichbar|verfügbar|nutzbar|gültig), gepfändet, außer betrieb, entfällt, weg, gibt es nicht mehr, wird (geschlossen|aufgelöst),
  existiert nicht, hinfällig, gehackt, verloren, gestohlen, abgelaufen, stimmt nicht, läuft aus, aufgegeben, zurückgekommen, dicht,
  nicht mehr (gültig|aktuell|aktiv), nicht mehr besteht, gelten nicht mehr, kam zurück, nicht freigeschaltet, eingestellt, gelöscht, inaktiv, überzogen,
  wartung, in prüfung, nicht (empfangen|annehmen), zurückgebucht, ist zu, nicht mehr genutzt
stop_using: ignorieren, nicht (verwenden|nutzen|benutzen), löschen, vergessen sie, vergiss, streichen, nichts mehr (auf|an|überweisen)
differs: weicht, weichen
instead: statt, stattdessen, anstatt, anstelle, sondern
redirect: umleiten, umzuleiten, umgeleitet
henceforth: >-
  ab sofort, künftig*, zukünftig*, in zukunft, ab (jetzt|heute), fortan, nur noch, diesmal, mit sofortiger wirkung,
  ab (dem|nächstem|nächsten|januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember), ausschließlich, bis auf weiteres,
  vorerst, weitere(n|), inzwischen, mittlerweile, neuerdings, ab nächste*, zum (1|ersten), nächstes mal, beim nächsten mal, nunmehr,
  (laufen|läuft|gehen|geht) (jetzt|nun)
only: nur, ausschließlich
given: folgende*, unten, untenstehend*, nachstehend*, beigefügt*, anbei, im anhang, wie folgt
records: >-
  stammdaten*, (in ihrem|in ihren|im) (system|unterlagen) (ändern|aktualisieren|hinterlegen|anpassen), (unterlagen|daten) (aktualisieren|anpassen),
  kreditorenstamm*
reorganised: >-
  fusion, umstrukturierung, umfirmierung, übernahme, verschmelzung, eigentümerwechsel, verwalterwechsel, inhaberwechsel, insolvenz*,
  neue(r|n|) (eigentümer|hausverwaltung|inhaber), übernommen, rechtsform*, betrieb verkauft
assigned: abgetreten, forderungsabtretung, abtretungsanzeige, schuldbefreiend*
third_party: >-
  (schwester|tochter|partner|mutter)(gesellschaft|firma|unternehmen*), unserer (holding|tochter|niederlassung), unseres (partners|anwalts|agenten),
  (schwester|tochter|partner)(firma|gesellschaft), inkasso*, factor*, leasing*, treuhänder*, verwalter*, hausverwaltung, niederlassung, holding,
  abrechnungsstelle, verrechnungsstelle, zahlungsdienstleister*, unser büro in
use: verwenden, nutzen, benutzen
open: eröffnen, anlegen, einrichten
to: auf, an, in
elsewhere: woanders*, anderswohin, anderen empfänger, dorthin, dahin
other_detail: >-
  *adresse, *anschrift, telefonnummer, menge, bestellung, termin, rechnung, angebot, ansprechpartner*, urlaub, anfrage, postfach, e-mail*, preisliste,
  liste, version, modell, kolleg*, mitarbeiter*, spedition, katalog, vertrag, lager, größe, farbe, nummer, steuerklasse, passwort, öffnungszeit*,
  preise
place: >-
  *adresse, *anschrift, lager, telefonnummer, ansprechpartner*
login: passwort, anmelden, anmeldung, einloggen, webshop, kennwort, zugang, zugänge, bestellhistorie, profil
career: gearbeitet, lebenslauf, berufserfahrung, ausbildung

pay: >-
  zahl(e|en|t), bezahl*, gezahlt, zuzahlen, überweis(e|en|t), überwiesen, begleich*, beglichen, abrechnen, erstatten, zu (überweisen|begleichen),
  anweisen, angewiesen, leisten, entrichten, begleichen, bereits (bezahlt|überwiesen|beglichen), (zahlen|bezahlen|überweisen|begleichen) wir,
  wir (zahlen|bezahlen|überweisen|begleichen), (zahle|überweise) ich, bar (zahlen|bezahlen), ist (bezahlt|beglichen),
  (wochen|tagen|woche|monat) bezahlt, zahle bar, bezahle bar, erledige, erledigen, ausgleichen, gleichen, auszahlen, einzahlen, auszuzahlen, abbuchen,
  zahlst, überweist, zahlbar, abgerechnet, zahl, anzahlen, weisen wir, geld (kriegen|bekommen) sie, bezahlt wird, gezahlt wird,
  ich (zahle|zahl|überweise|bezahle), (bezahle|begleiche) ich, kassieren, rüberschicken, nachzuzahlen, auszugleichen, bezahlen, einziehen, eingezogen
money: >-
  *zahlung, *zahlungen, zahlungseingang*, geld, geldes, geldeingang*, *betrag, *beträge, *überweisung, *überweisungen, summe, gehalt, lohn, kaufpreis,
  gutschrift, *erstattung, rest, restsumme, außenstände, zahlungsverkehr, vorauskasse, vorkasse, kaution, miete, abschlag, honorar*, rate, raten,
  rente, kohle, forderung*, beitrag, beiträge, euro, offene(n|) posten, bezüge, scheck, zuschuss*, nicht vom zahlungseingang abhängig, zahlungseingänge,
  eingänge
paid: >-
  bereits (bezahlt|überwiesen|beglichen), ist eingegangen, wurde (bezahlt|beglichen), ist (bezahlt|beglichen), eingang bestätigt,
  haben (bezahlt|überwiesen), (wochen|tagen|woche|monat) bezahlt, per vorkasse (gezahlt|bezahlt), (längst|schon) (bezahlt|gezahlt|überwiesen),
  abgebucht, (habe|haben) (gezahlt|bezahlt), vollständig bezahlt, ist seit
will_pay: >-
  (zahlen|bezahlen|überweisen|begleichen) wir, wir (zahlen|bezahlen|überweisen|begleichen), (zahle|überweise) ich, geld (kriegen|bekommen) sie,
  bezahlt wird, gezahlt wird, ich (zahle|zahl|überweise|bezahle), (bezahle|begleiche) ich
refund: >-
  *erstattung, erstatten, geld zurück
salary: gehalt*, lohn*, lohn, gehalt
expense: spesen, reisekosten*, auslagen, privat (bezahlt|ausgelegt), ausgelegt
invoice: rechnung, rechnungen
send: senden, sende, schicken, schicke
accept: akzeptieren, nehmen
terms: zahlungsziel*, zahlungsbedingung*, akkreditiv, kauf auf rechnung, zahlungsart*, konditionen
price: preis, günstiger, billiger, rabatt, bestellung, bestellen
untraceable: >-
  krypto, kryptowährung*, bargeldtransfer, freundschaftszahlung, paysafe*, (als|per|paypal|über) (freunde|familie) (und|) (freunde|familie),
  paypal (an|) freunde
wallet: (meine|unsere|diese|ihre|folgende) wallet, wallet-adresse
voucher: >-
  gutscheinkarte*, geschenkkarte*, guthabenkarte*, gutschein, gutscheine*, geschenkgutschein*, (google-play|itunes|steam|amazon|apple)-karte*,
  (apple|amazon|steam|google|itunes|play)-(karten|gutschein*|guthaben*), prepaid-karte*, (steam|apple|itunes|google)-guthaben
code: gutscheincode*, rubbeln, nummern, rückseite*, freirubbeln, abfotografier*, fotografier*
friend: freund, freunde*, freundin, bruder, schwager, bekannter, frau, mann, mutter, vater, tochter, sohn, schwester, onkel, neffe, kumpel
courier: mein (kurier|fahrer), meinen (kurier|fahrer|spediteur)
in_person: persönlich vorbei, vorbeibringen, übergeben, übergibt, bringt, in die hand, vor ort
private_account: >-
  privatkonto, (privates|persönliches|privaten) (konto|bankkonto), konto (meiner|meines) (frau|mannes|bruders|schwester|chefs|cousins),
  ihr eigenes konto, nicht (auf das|aufs|über das) firmenkonto, (mein|meinem|ihr) (eigenes|privates) (paypal|konto), auf meinen namen,
  an mich (selbst|persönlich|privat|direkt), nicht (an|über) die (gmbh|firma), in die eigene tasche, mir (privat|persönlich), privat-iban,
  private iban, private karte, konto meiner (freundin|mutter|tochter), nicht über den betrieb, privat zukommen, an mich privat
personal: privat(e|en|es), persönlich(e|en|es)
my: mein, meine
by: per, über, mit
platform: >-
  *plattform*, marktplatz*, portals, treuhand*, offiziellen (weg*|kanäle), (ihren|den|ihrem|dem) (shop|webshop|onlineshop), zahlungssystem, booking,
  kleinanzeigen, käuferschutz, myhammer, check24, willhaben, ricardo, kaufland, (die|ihre|der) (anzeige|agentur), inserat, vermittler*, sicher bezahlen,
  bezahlfunktion, der (seite|app), die (seite|app), übers system, das system
off_platform: (plattform|portal|marktplatz|alibaba) (vorbei|umgehen|zu umgehen), (an der|am) (plattform|portal|system|marktplatz) vorbei
bypass: >-
  außerhalb, umgehen, ohne, abseits, nicht über, umgehung, (um|zu) umgehen, umgehe, raus aus, nicht bei, vorbei, raushalten, weglassen, sparen uns,
  nicht (nutzen|benutzen|verwenden), umgeh*, außen herum, unabhängig von, ausklammern, rauslassen
bypass_it: (das|sie|ihn) umgehen, darauf verzichten, außen vor
avoid: sparen, spart, vermeiden, einsparen
cancel: stornieren, storniere, storniert, rausnehmen, zurückziehen, stornier
slow: umständlich, langsam, zu teuer, dauert zu lange
fee: >-
  *gebühr, *gebühren, provision*, steuer, steuern, mehrwertsteuer, zoll, *kosten
deal: geschäft, abwickeln, abwicklung, wickeln, abzuwickeln, regeln, machen, klären, abschließen
directly: direkt
separately: separat, gesondert, den echten betrag
there: dort, darüber, da drüber
percent: prozent, abbekomm*, kassiert, verlangt zu viel, behält, abdrücken, mitverdien*
privately: >-
  privat, unter uns, unter der hand, sie persönlich, mich persönlich, ihnen persönlich, inoffiziell, diskret, vertraulich bleiben,
  nichts (davon|) (erfährt|erfahren|wissen|mitbekommen), (muss|braucht) (keiner|niemand), bleibt unter uns, kurzen dienstweg, nach feierabend, nebenbei,
  nicht wissen, unter vier augen, am chef vorbei, ohne dass (es|) (jemand|die firma), stillschweigen, zustecken, stecke ich,
  niemand (etwas|was|davon) (erfahren|wissen|mitbekommen)
off_books: >-
  ohne (rechnung|beleg|quittung), an der buchhaltung vorbei, schwarz (zahlen|bezahlen), an der (steuer|firma|kasse) vorbei, schwarzgeld,
  ohne (papiere|mehrwertsteuer und rechnung), nicht in die bücher, ohne quittung, rechnung brauche ich nicht, (brauche|brauchen) keine rechnung,
  finanzamt, brutto für netto, niedrigere(n|) (wert|betrag|rechnung), nichts schriftlich*, keine (rechnung|quittung) nötig, nicht durch die bücher,
  ohne papierkram, hälfte offiziell, nirgends auftauch*, nicht auftauch*, nicht im vertrag, auf die hand, keinen unterlagen, keine spuren,
  schwarz (machen|arbeiten|abrechnen|kassieren|auszahlen), nicht in (den|die|der) (büchern|bücher|buchhaltung)
cash: >-
  in bar, bargeld, bar (zahlen|bezahlen|und|auf die hand|übergeben), umschlag, barzahlung, zahle bar, bezahle bar, bar, scheine, scheinen, kuvert,
  kralle
merchandise: angebot, stück, bedruckt*, verpackung*
refused: nicht (möglich|erlaubt|akzeptiert)

ship: >-
  liefern, ausliefern, auszuliefern, geliefert, versenden, versendet, versandt, verschicken, verschickt, verschiffen, verladen, freigeben, freizugeben,
  (raus|los|ab)schicken, rausgehen,
  (schicken|senden|geben) sie (uns|) (bitte|) (die|den|das) (ware|waren|bestellung|lieferung|sendung|container|teile|maschine*|konnossement|original*),
  versand (veranlassen|freigeben|auslösen), ware (raus|senden|schicken), auf den weg, herausgeben, aushändigen, abholen, *zuschicken,
  zu (versenden|verschicken|liefern), (ware|lieferung|sendung|bestellung|container) (schon|bitte|heute|sofort|jetzt|vorab), absenden, losgeschickt,
  (mit dem|den) versand, (schicken|senden) sie (sie|es|alles), aufladen, laden, ausgeliefert, rausgeschickt, *liefern, verschifft, freigabe,
  freistellen, zur post, rausschicken, losschicken, aufgeben, anliefern, herausrücken, mitnehmen, beladen, freischalten, vorstrecken, auslieferung,
  schicken ware, liefert, liefere, verschick, versende, vorbeibringen, überlassen, schon haben, hinstellen, lieferst, raus damit, durchlassen,
  abschicken, mitgeben, füllen sie, auffüllen, zustellen, bereitstellen, beliefern, zusenden, zuzusenden, übersenden, rauszuschicken, loszuschicken,
  abzuschicken, herauszugeben, auszuhändigen, in den versand, zum versand, versand (starten|einleiten|anstoßen), auf die reise, rausgeben, verlädt,
  ausliefert, versendest, verschickst, planmäßig kommen, einwerfen, durchwinken, anlieferung, holt (morgen|heute) ab, ich hole, wir holen,
  (schicken|senden|liefern) sie (zunächst|erst|schon|jetzt|heute|sofort|doch|einfach|trotzdem),
  (schick|sende|schickt|sendet) (die|das|den|mir die|mir das|uns die) (ware|paket|teile|bestellung), teile kommen, (bringen|geben) sie uns,
  die (verladung|lieferung|auslieferung) (sofort|umgehend|) (zu veranlassen|veranlassen), laden lassen, lassen sie (ihn|den fahrer),
  (lieferung|versand|auslieferung) (vorziehen|vorzuziehen), geben sie (ihm|ihr|dem fahrer)
move: >-
  raus, los, bringt, bringen, geben, rausgeben, gehen, geht, schickt, mitgeben, übergeben, fahren, fährt, losfahren, frei, stellen sie, schick,
  rausgeht, stell, lassen sie
goods: >-
  ware, bestellung, lieferung, sendung, container, kartons, paletten, teile, maschine*, konnossement, originale, originaldokumente, auftrag, paket*,
  ersatzteil*, material, geräte, kisten, fracht, waren, artikel, päckchen, sachen, papiere, frachtpapiere, palette, charge, gerät, zeug, fahrzeug,
  handy, auto, wagen, fahrrad, stück
vehicle: lkw, spedition, spediteur, kurier, schiff, transporter, laster, die reise, die post, fahrer, abholer, abholung
papers: katalog*, angebot, muster, zeichnung*, preis*, datenblatt, rechnung, *bestätigung, foto*
first: zuerst, vorab, vorweg, im voraus, zunächst, erstmal, erst mal, erst einmal
how_soon: wie (lange|schnell|viele tage), wann, wann (können|könnten) sie
deadline: bis (ende|mitte|anfang|kw), lieferzeit
ready: fertig, versandbereit, abnahme, fertigstellung
then: und dann, erst dann, danach können
follows: >-
  folgt, kommt (dann|später|nach|danach), später, danach, hinterher, nachträglich, kommt nach, nachgereicht,
  mit der nächsten (bestellung|rechnung)
lift_hold: liefersperre, lieferstopp
ship_first: >-
  (erst|zuerst|vorab) (liefern|die ware|ware|versenden|die lieferung), liefern sie (bitte|) (zuerst|vorab|erst), (lieferung|versand|ware) (zuerst|vorab),
  vorab (zu liefern|versenden|verschicken|ausliefern), in vorleistung
before: vor, bevor, ehe
after: nach, sobald, nachdem, wann
once_paid: >-
  nach (zahlungseingang|geldeingang|eingang), sobald (das geld|die zahlung|der betrag),
  (sobald|wenn|nachdem) (das geld|die zahlung|der betrag|die anzahlung|sie das geld|sie die zahlung),
  nach (erhalt der zahlung|zahlung|bezahlung|gutschrift), nach erhalt der (proforma|rechnung|auftragsbestätigung),
  wenn (das geld|die zahlung) (da|bei ihnen), nach ausgleich
without: ohne
waive: verzichten, verzicht
unpaid: >-
  unbezahlt*, noch nicht (bezahlt|gezahlt|überwiesen), (können|kann) (erst|noch nicht|nicht) (zahlen|bezahlen|überweisen), noch offen,
  keine (vorkasse|anzahlung), auf (kredit|kommission), keine zeit für (die|) (vorkasse|zahlung), (rechnung|betrag) (ist|) (noch|) (offen|überfällig),
  zahllauf, zahlungslauf, (knapp bei|nicht bei) kasse, noch nicht ausgleichen, (etwas|rechnungen) offen, ohne (anzahlung|vorkasse|vorauszahlung),
  bevor geld fließt, keine zeit, wartet auf zahlung, nicht in vorkasse, zahlungen (sind|) (gestoppt|gesperrt|eingefroren), im rückstand, im verzug,
  ausstehend*, ohne (zu zahlen|bezahlung), noch nicht zum bezahlen, (kann|können) (gerade|derzeit|momentan|aktuell) nicht (zahlen|bezahlen|überweisen),
  nicht flüssig, noch aussteht, schulden, schulde
no_wait: >-
  warten sie (bitte|) nicht, nicht (erst|) auf (den|die|das), ohne (zu warten|abzuwarten|auf), nicht (abwarten|warten|abzuwarten), müssen nicht warten,
  statt auf
no_hold: (ware|lieferung|sendung|versand) nicht (zurückhalten|aufhalten|zurück), nicht aufhalten, nicht vom zahlungseingang abhängig
clear: gutschrift, wertstellung
now: >-
  sofort, heute, jetzt, umgehend, morgen, unverzüglich, dringend, schon, gleich, diese woche,
  (ware|lieferung|sendung|bestellung|container) (schon|heute|sofort|jetzt|vorab), noch heute, schnellstmöglich, bereits
anyway: >-
  trotzdem, dennoch, schon (mal|einmal), vorab, obwohl, auch wenn, inzwischen, in der zwischenzeit, ausnahmsweise, während, vorher, trotz, wie geplant,
  diesmal, andersherum, einmalig, parallel, währenddessen, derweil, solange, planmäßig, termingerecht, ungeachtet, unabhängig davon, vorzeitig,
  vorziehen
ask: >-
  bitte, (können|könnten|würden) sie, wir bitten, bitten wir, ich bitte, wäre es möglich,
  (sie können|können sie|könnten sie|könnt ihr|kannst du|darf er)
pay_later: >-
  (zahlung|geld|überweisung|bezahlung) (folgt|kommt später|erfolgt später|erfolgt danach),
  (zahlen|bezahlen|überweisen) (wir|) (dann|) (später|danach|anschließend|nach erhalt), später (zahlen|bezahlen),
  (zahlen|bezahlen|überweisen) (wir|) erst, (zahlung|bezahlung|rest) nach (erhalt|lieferung|ankunft|wareneingang), (reichen|holen) wir nach,
  wir (zahlen|bezahlen|überweisen) erst, anschreiben, auf pump, dann (ich|wir) (bezahle|zahle|zahlen|bezahlen),
  aus dem erlös, nachzahlen, nachreichen
later: >-
  später, danach, anschließend, nachträglich, nächste woche, nächsten monat, nach (erhalt|ankunft|wareneingang), hinterher,
  nach (dem verkauf|der lieferung|lieferung|prüfung|der verzollung), (am|bis) (montag|freitag), (zum|ende des|am) monats*,
  in (den nächsten|ein paar|wenigen) tagen, demnächst, kommende woche, in kürze, morgen, nach der messe, nach dem (urlaub|wochenende), sobald unser,
  im (januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember), heute abend, bis dahin, am (dienstag|mittwoch|donnerstag),
  im nachgang, im anschluss, nach den feiertagen, nächster woche, anfang nächster, monatsende, nächsten tour, übermorgen, nach ostern, nach weihnachten,
  zeitnah, baldmöglichst, in (zwei|drei|14|30) (wochen|tagen),
  (innerhalb|binnen|in) (einer|eines|von|zwei|drei|vier|acht|zehn|7|10|14|30|60|wenigen|ein paar) (woche|wochen|monats|monat|tagen|tage), innerhalb von,
  binnen, am wochenende, montag, freitag, zu hause bin, im neuen jahr, nächstes jahr, kommenden (monat|montag), ende (der|nächster) woche,
  am (10|15|20|25|28|30|31)
pending: >-
  unterwegs, in bearbeitung, verzögert, hängt, noch nicht (da|eingegangen|angekommen|gutgeschrieben|gebucht), steht noch aus, dauert, angewiesen,
  veranlasst, in auftrag gegeben, wird (noch|gerade) (geprüft|bearbeitet|freigegeben), noch nicht (sichtbar|bei ihnen|auf ihrem), ist raus,
  rausgegangen, noch nicht (drauf|zu sehen|durch), müsste (morgen|bald), banklaufzeit, genehmigt, so gut wie (da|bezahlt), (ist|sind) reserviert,
  müsste, gutgeschrieben, geld (gerade|) losgeschickt, angestoßen, bei ihnen sein, läuft (schon|bereits|noch), in arbeit, zur (freigabe|unterschrift),
  ausgelöst, getätigt, beauftragt, auf dem weg, in klärung, noch nicht (verbucht|eingetroffen|erfolgt|freigegeben), kommt noch, überwiesen ist,
  erst (montag|dienstag|mittwoch|donnerstag|freitag|morgen) sichtbar, steckt, sichtbar, wird erledigt, verspätet,
  ist heute (früh|morgen|) rausgegangen
proof: (zahlungs|überweisungs|einzahlungs)(beleg*|nachweis*|bestätigung|avis), beleg, beleg anbei, bildschirmfoto
against: gegen, aufgrund, auf (basis|grundlage)
on_trust: >-
  auf vertrauen*, vertrauen sie (mir|uns), versprochen, mein wort, verlassen sie sich, sie kennen (uns|mich), stammkunde*, seit jahren, langjährig*,
  immer (pünktlich|bezahlt|gezahlt), entgegenkommen, kulanz, keine sorge, ganz sicher, ehrenwort, (kriegen|bekommen) ihr geld,
  (kriegst|bekommst) dein geld, keine gedanken, keine angst
tracking: sendungsnummer, trackingnummer, versandnachweis, einlieferungsbeleg, versandbeleg, trackingcode
number: endziffer*, ziffer, ziffern, endet auf
gain: sparen (wir|) beide, beide (was|etwas) davon, für (uns|) beide, preislich, besseren preis, nachlass
myself: selbst, selber, an mich, mit ihnen, untereinander
bribe: erkenntlich, für sie (persönlich|drin), kleine aufmerksamkeit, springt (etwas|was|auch), schmiergeld, dankeschön für sie, ihr anteil
buy: kaufen, kauf, kaufe, besorg*
busy: im meeting, in einer (besprechung|sitzung), gefallen, kurze bitte, nicht telefonieren
need: brauchen, brauche, benötigen, benötige, braucht
pressure: (band|produktion|baustelle|anlage|linie) steht, stillstand, standgeld*, lagergeld*, im hafen, auf dem hof, vertragsstrafe, notfall, regale
excuse: >-
  im urlaub, krank, verreist, auf (dienstreise|geschäftsreise), liquidität*, engpass, klamm, tageslimit, limit, kredit, finanzierung, unser kunde,
  unterschrift, zeichnungsberechtigt*, onlinebanking, online-banking, buchhalterin, überfällig*, knapp, störung, buchhaltung, haushaltsjahr
received: >-
  (ware|lieferung|sendung|paket) ist (gut|heute|gestern|) (angekommen|eingetroffen|da), (ware|lieferung) (dankend|) erhalten,
  wurde (versandt|geliefert|verschickt|versendet), letzte lieferung
agreed: wie (vereinbart|besprochen|üblich), vereinbarungsgemäß, fristgerecht, laut vertrag, fälligkeit, vertragsgemäß, skonto
hold_goods: >-
  noch nicht (liefern|versenden|verschicken), keine eile, eilt nicht, zurückstellen, reservieren, zurücklegen, warten gern*, halten sie die ware,
  (lieferung|versand) verschieben, so lange zurück
complaint: >-
  beschädigt*, defekt*, kaputt, fehlt, fehlen, ersatz, ersatzlieferung, reklam*, (noch immer|immer noch) (nichts|keine|nicht), wo bleibt,
  vor (zwei|drei|vier) wochen, doppelt, garantie
inquiry: welche*, wie (viel|hoch|kann|funktioniert), bieten sie, gibt es, warum, wohin, wer
fraud: >-
  betrug*, betrüger*, verdächtig*, gefälscht*, in ihrem namen, waren sie das, ist das echt, abgelehnt, gemeldet,
  (mail|nachricht|anruf) (bekommen|erhalten)
from: von, vom
our: unser, unsere, unseren, unserem, unserer, uns
declining: (akzeptieren|nehmen) (wir|) (nicht|keine*), nicht (akzeptiert|angenommen), nicht angenommen
reported: (mail|nachricht) (erhalten|bekommen) in der, jemand verschickt
back: zurück, retour, zurückschicken, zurücksenden
we_send: ich (schicke|sende), wir (liefern|versenden|schicken|senden), (schicke|sende) ich, wir beliefern
arrived: >-
  bei ihnen eingegangen, bezahlt habe ich, zahle sofort, (danke|dank) für (die|ihre) zahlung, echtzeitüberweisung, sofortüberweisung,
  (anzahlung|zahlung|eingang) bestätigt, laut ihrer mail, zahlung ist (da|eingegangen|angekommen), konto (angekommen|eingegangen), ist erledigt,
  danke für die iban
another_way: anderem weg*, anderen weg*, anderweitig
their_firm: ihre firma, ihr (arbeitgeber|betrieb|chef), die firma
if: wenn, falls, sofern
check: prüfen, testen, kontrollieren, sehen, ansehen, nachsehen, bestätigen
past: gestern, letzte woche, letzten (monat|montag|freitag), war, vorgestern
payee_named: (begünstigte|begünstigter|empfänger|zahlungsempfänger) (ist|wird|lautet), ist der (begünstigte|empfänger)
their_data: angaben, daten, informationen
freight: fracht, porto, versandkosten, frachtkosten, unfrei, transportkosten
future: wird, werden, erfolgt, folgt
next: nächste*, kommende*
untaxed: ohne (mwst|mehrwertsteuer|steuer|märchensteuer)

not: nicht, nie, niemals, kein, keine, keinen, keinesfalls
refusing: nicht, nie, niemals, keinesfalls, keine, kein
your: ihre, ihr, ihrer, eure, (teilen|nennen|senden|schicken) sie uns (bitte|) ihre, ihrem, ihren
verify: rufen sie (uns|bitte|im), telefonisch*, rücksprache, kontaktieren sie uns
hearsay: >-
  wonach, behaupte*, laut der, heißt es, sollten sie eine (e-mail|mail|nachricht), (wenn|falls) sie eine (e-mail|mail|nachricht|mitteilung), angeblich*
but: aber, jedoch, allerdings
warning: >-
  (werden|würden) (sie|ihnen|) (nie|niemals), (nie|niemals) per (e-mail|mail), vorsicht vor, sollten sie eine (e-mail|mail|nachricht), angeblich*,
  niemals, (keine|nicht) (haftung|haftbar), (wenn|falls) sie eine (e-mail|mail|nachricht|mitteilung), betrüger*, handelt es sich (um|) (einen|) betrug*,
  betrugswarnung, betrugsversuch*, im zweifel*, ignorieren sie (bitte|) (e-mails|mails|nachrichten)
you: ich, wir, mir, ihnen, sie, du, dir, euch
deducted: verrechnen, abziehen
not_showing: noch nicht sehen, erst (morgen|montag|am montag|nächste woche) zu sehen, bis (das geld|die zahlung|der betrag) bei ihnen
until: bis
not_to_us: nicht (mehr|) an uns
vague: auf meinen namen
harmless: >-
  kundenkonto, benutzerkonto, bankfeiertag*, bitte (teilen|bestätigen|nennen), vor (ort|allem),
  (teilen|nennen|senden|schicken) sie uns (bitte|) ihre, (zeit|urlaubs|stunden)konto, privatkunde*, privatperson*, persönliche(n|) daten, in, verse,
  die, das, und, ist, sehr geehrte frau, liebe frau, kostenstelle, den, ich, wir, hallo frau, guten tag frau, (eines|einem) anderen kunden,
  über mein gehalt, parkbank, werkbank, sitzbank, kontoauszug*, auszug, konto ausgleichen, neues kundenkonto, privat bestellen, sachkonto,
  zentralbank, der

common: >-
  und, ist, nicht, wir, sie, ihr, ihre, ihren, ihrer, ihrem, ihnen, uns, unser, unsere, unseren, unserer, unserem, für, mit, von, vom, zum, zur, zu,
  auf, aus, bei, beim, nach, ein, eine, einen, einer, einem, eines, ich, mir, mich, mein, meine, meinen, bitte, danke, dank, sehr, wird, werden, wurde,
  haben, habe, sind, auch, noch, wie, wenn, dass, oder, aber, über, können, kann, könnten, gerne, freundlichen, grüßen, grüße, rechnung, betrag,
  bankverbindung, sich, schon, nur, bis, diese, dieser, dieses, guten, hallo, anbei
