details: >-
  (coordonnées|informations|données|références|détails|domiciliation|identité|instructions) bancaire*,
  (compte|comptes) (bancaire*|bénéficiaire|de règlement|en banque), (coordonnées|instructions|informations) de (paiement|règlement|virement),
  numéro de compte, bénéficiaire, relevé d identité bancaire, (notre|mon|le|de|du|ce) rib, rib, virement permanent,
  compte (courant|joint|professionnel|pro|séquestre|de la société), attestation bancaire, titulaire du compte, à l ordre de, domiciliation,
  bénéficiaire (sera|devient|est désormais|doit être), compte commun, livret
account: compte, comptes
card: carte
bank: >-
  banque, établissement (bancaire|financier), partenaire bancaire, crédit (agricole|mutuel|lyonnais), bnp, société générale, lcl, caisse d épargne,
  boursorama, boursobank, fortuneo, banque (postale|populaire), cic, desjardins, belfius, attijari*, ecobank, agence bancaire, notre agence
bank_switch: (changé|changement|changeons) (de|d) (banque|rib|compte|établissement|domiciliation), (nouveau|ancien) rib, changer de (banque|rib|compte)
new: >-
  nouveau, nouveaux, nouvel, nouvelle, nouvelles, autre, différent, différentes, provisoire, temporaire, actualisées, second, deuxième, autres,
  secondaire
old: ancien, ancienne, anciennes, précédent, précédentes, date d avant
usual: >-
  habituel*, actuel*, principal, enregistré*, figurant, indiqué, la dernière fois, que vous avez, en votre possession, connu*, d origine,
  dont vous disposez
usual_one: (non plus|pas|plus) sur (celui|l ancien), le précédent
right: bon, bonnes, correct*, valide*
right_one: >-
  voici (le bon|les bonnes|le nouveau|les nouvelles), le bon (est|se trouve), (transmets|envoie) (l autre|le bon|le nouveau),
  (redonne|renvoie|joins) le (bon|nouveau), celui en vigueur
wrong: erroné*, erreur, incorrect*, obsolète*, périmé*, caduc*, coquille, mauvais, mauvaise, mauvaises
change: >-
  changement, changer, modifier, modifiez, modification, (mettre|mise|mettez) à jour, remplacer, remplacez, actualiser, corriger, rectifier, change
changed: >-
  (a|ont|avons|ai) changé, changent, modifié, modifiées, (mis|mises) à jour, remplacé*, évolué, migré, transféré (nos|notre), basculé, rectifié,
  (suis|sommes) (passé|passée|passés|maintenant|désormais) chez, quitté, regroupé*, centralisé*, inversé*, (été|sont) transféré*, transférée, repris,
  renouvelé*, rejoint
is_now: (est|sont) (désormais|maintenant)
same: inchangé*, (les mêmes|le même), pas changé, comme d habitude, identique*, ne (change|changent) pas, toujours (celui|le même|valable)
unusable: >-
  clôturé*, fermé, bloqué, gelé, suspendu, désactivé, inactif, (en|d|un) audit, contrôle fiscal, (n est|ne sont|ne sera) plus,
  ne fonctionne (pas|plus), indisponible, (problème|problèmes|souci|incident) (avec|sur), en maintenance, (peut|pouvons) (plus|pas) recevoir,
  hors service, piraté, plus (valable*|valide*|actif), clôture, fermeture, n existe plus, supprimé, résilié, saisi, plus d actualité,
  n est plus la même, expiré*, perdu*, volé*, opposition, rejeté*, revenu, fermée, bloquée, clos, plus (bon|utilisé*|utilisable), à découvert,
  utilisons plus, piratée, n accepte (pas|plus), (plus|pas) (opérationnel|en service|disponible), compromis, inutilisable, inaccessible,
  sous contrôle, en cours de (clôture|fermeture|vérification), fermant, atteint son plafond, sera retourné, objet d un (contrôle|audit),
  plus (les bonnes|le bon|la bonne)
stop_using: >-
  (ne plus|ne pas) utiliser, n utilisez (plus|pas), ignorez, ignorer, oubliez, supprimez l ancien, ne tenez (pas|plus) compte,
  ne (virez|payez|versez|réglez) plus, ne plus (virer|payer|verser|régler), n envoyez plus, ne plus rien (envoyer|virer|verser|payer)
differs: diffère*
instead: au lieu (de|du), à la place, plutôt, plutôt que
redirect: rediriger, redirigez, réorienter
henceforth: >-
  désormais, dorénavant, à l avenir, à (partir|compter) (de ce jour|d aujourd hui|de maintenant), prochains, futurs, cette fois,
  à (partir|compter) (du|de), prochaines, à venir, jusqu à nouvel ordre, temporairement, prochain, prochaine fois, dès (à présent|le mois),
  effet immédiat, (passent|passe) maintenant
only: uniquement, exclusivement, seul
given: ci-dessous, ci-joint*, suivant*, en pièce jointe, ci-après, voici
records: (mettre|mettez) à jour (vos|votre) (fichier*|données|système|base|dossier*|fiche*)
reorganised: >-
  fusion, réorganisation, restructuration, rachat, nouveau (propriétaire|gestionnaire|syndic), changement de (gestionnaire|propriétaire), repris par,
  cession, absorption, vendu (l activité|la société|l entreprise)
assigned: cédé nos créances, cession de créance*, subrogation, libératoire, seul habilité, affactur*
third_party: >-
  filiale, société (sœur|partenaire|mère), affacturage, un tiers, maison mère, notre (agent|avocat|partenaire), holding, autre société, trésorerie,
  mandataire, leasing, bailleur, liquidateur, syndic, gestionnaire, factor, centrale, succursale, partenaire, notre bureau de
use: utiliser, utilisez
open: ouvrir, créer, ouverture
to: sur, vers, à, au
elsewhere: ailleurs, autre (bénéficiaire|destinataire), à qui
other_detail: >-
  adresse, téléphone, commande, quantité, facture, devis, interlocuteur, taille, couleur, modèle, boîte mail, messagerie, tarif, tarifs, liste, version,
  horaires, catalogue, contrat, collègue, transporteur, mot de passe, proforma, comptable, locaux, entrepôt, responsable
place: adresse, entrepôt, téléphone, locaux
login: mot de passe, connexion, connecter, identifiant*, historique, profil, espace client
career: travaillé, expérience, candidature

pay: >-
  payer*, payez, paie, paye, payons, paier*, régler*, réglez, règle, réglons, virer, virez, vire, verser*, versez, transférer, transférez, rembourser,
  payé*, réglé*, versé*, réglerons, réglerai, (ferons|ferai|effectuerons|effectuerai) le (virement|paiement|règlement),
  (sera|serez) (payé*|réglé*|versé*|viré*), paierons, paierai, vous (règle|paie|paye|réglons|payons), régularise*, solderons, solder,
  avons (payé|réglé), adresser les, acquitter, créditer, créditez, encaisser, débiter, débitez, paies, vires, verse, versons,
  (fais|faire|faites) (le|un) virement, (fera|fais|ferons) le (virement|paiement|règlement), verserons, (dépose|ferai|enverrai|apporte) (un|le) chèque,
  (vais|allons) (payer|régler|virer), encaisserez, sont dus, acquitt*, honorer, honorerons, solde(rai|rons|rez), virerons, virerai, verserai, payable,
  payables, restituez, virons, virent, paient, règlent, versent, payera*, réglera*, régleront, payeront, paieront, nous (payons|réglons|virons|versons),
  on (paie|paye|règle|paiera|réglera), je (paie|paye|règle|vire), avons tout (payé|réglé), encaisse, encaissent, encaissé*, encaissera, payais
money: >-
  paiement*, règlement*, virement*, versement*, argent, fonds, acompte, solde, montant, somme, salaire, remboursement, ma paie, loyer*, honoraires,
  chèque, caution, arrhes, échéance*, la paie, pension, mensualité*, euros, avance, encaissements, indemnité*, trop-perçu, (le|du) reste
paid: >-
  déjà (payé*|réglé*), a été (effectué|payé*|réglé*), est (payée|réglée), avons (payé|réglé), commande (payée|réglée), (j ai|ai) (payé|réglé), débité*,
  prépayé*, (payé|réglé) (d avance|intégralement), a quitté mon compte, avons tout (payé|réglé)
will_pay: >-
  paierons, paierai, réglerons, réglerai, (ferons|ferai|effectuerons|effectuerai) le (virement|paiement|règlement),
  (sera|serez) (payé*|réglé*|versé*|viré*), vous (règle|paie|paye|réglons|payons), régularise*, solderons, te (paye|paie|règle), soldons, paierais,
  (fera|fais|ferons) le (virement|paiement|règlement), verserons, (dépose|ferai|enverrai|apporte) (un|le) chèque, (vais|allons) (payer|régler|virer),
  interviendra, nous (payons|réglons|virons|versons), on (paie|paye|règle|paiera|réglera), je (paie|paye|règle|vire)
refund: remboursement, rembourser
salary: salaire, (la|ma) (paie|paye)
expense: (note|notes) de frais, j ai avancé, me faire rembourser
invoice: facture, factures
send: envoyer, envoyez, envoie, donnez
accept: acceptez, accepter*, acceptons, prenez
terms: conditions, délai, crédit documentaire, (moyen|moyens|mode|modes|modalités) de (paiement|règlement)
price: prix, moins cher, remise, commande
untraceable: >-
  cryptomonnaie*, crypto-monnaie*, mandat cash, entre (proches|amis), transcash, neosurf, (coupon|coupons) pcs, lydia, paylib, wero, orange money,
  wave, cryptos, mandat postal, (coupon|coupons|ticket|tickets) (transcash|neosurf), (en|par|paypal|mode|option) amis et famille
wallet: (mon|notre|ce|votre) (portefeuille|wallet)
voucher: >-
  (carte|cartes) (cadeau*|prépayée*), (coupon|coupons|ticket|tickets) (prépayé*|transcash|neosurf),
  (recharge|recharges|carte|cartes) (pcs|transcash|apple|amazon|steam|itunes|google play), (bon|bons) d achat, (chèque|chèques) cadeau*,
  (coupon|coupons|ticket|tickets) (transcash|neosurf)
friend: ami, amie, cousin, frère, proche, femme, épouse, mari, fille, fils, mère, père, sœur, neveu, oncle, beau-frère, compagne
courier: mon (coursier|chauffeur|transporteur)
in_person: en (main|mains) propre*, en personne, remettra, apportera, déposera
private_account: >-
  compte (bancaire|) (personnel|privé|perso), compte de (ma|mon) (femme|mari|frère|sœur|cousin*|patron|ami*|épou*), votre propre compte,
  compte à votre nom, à (mon|votre) nom, paypal (perso|personnel), à moi-même, (non|pas) à la (société|boîte), (mon|votre) rib (perso|personnel),
  votre poche, en nom propre, à mon ordre
personal: personnel, perso, privé, personnelle, privée
my: mon
by: par, en, avec
platform: >-
  plateforme, plate-forme, place de marché, (du|le) site, (circuit|canaux) (officiel*|habituel*), portail, intermédiaire, leboncoin, le bon coin,
  abritel, malt, cdiscount, manomano, blablacar, l (annonce|appli|application|agence), votre annonce, paiement sécurisé, protection acheteur*,
  séquestre, booking, le système
off_platform: hors (plateforme|plate-forme|site|circuit)
bypass: >-
  en dehors, hors, sans passer par, contourn*, sans, oubli*, (que de|pas|ne pas|plutôt que de) passer par, pas (via|par|sur), se passer de,
  court-circuit*, pas besoin (de|du), (pas la peine|inutile) de (passer|repasser) par, sans (eux|repasser), zapp*, shunt*, ne pas utiliser,
  sans (impliquer|intermédiaire|utiliser), en marge, à l écart, loin du, indépendamment, (laisser|laissait|laisse|laissons) tomber,
  se (passait|passer|passe) (d|de|du)
bypass_it: (le|la) (contourner|éviter), s en passer
avoid: évit*, économis*
cancel: annuler, annulez, annulons, retirez, retirer, annule, supprimez
slow: lent, lente, compliqué*, trop cher, trop long
fee: frais, tva
deal: affaire, traiter, traitons, achat, arranger, arrangeons, conclure
directly: directement, en direct
separately: séparément, à part
there: là-bas, par là
percent: pour cent, prélève, prend trop, prennent, se sert, ne touche rien, grosse part, sa part
privately: >-
  entre nous, en privé, discrètement, de la main à la main, entre vous et moi, vous personnellement, à titre (personnel|privé), officieu*,
  de gré à gré, personne (n en saura|ne saura|n a besoin), n en (parle|parlez), ni vu ni connu, discrétion, discret, pas à le savoir,
  sans que (personne|ça se sache), en off, en douce, en toute discrétion, à l insu, pas besoin de le savoir, à côté, (le|ne le) sache
off_books: >-
  sans (facture|reçu), au noir, sous la table, non déclaré*, sans (trace|déclarer|justificatif), dessous de table,
  (inutile|pas besoin) de (le|la|) (facturer|facture|déclarer), au black, le fisc, (facturez|facturer|déclarez|déclarer) (moins|la moitié|seulement),
  sous-factur*, hors (comptabilité|compta|livres), rien d écrit, sous le manteau, pas de papiers, une partie facturée,
  (apparaisse|apparaît|figure) nulle part, rien à voir avec, sans que ça (apparaisse|figure), aucune trace, sans (papiers|paperasse),
  sans (les|le|la) déclarer, ne (doit|devra) pas (figurer|apparaître)
cash: espèces, en liquide, billets, liquide, enveloppe
merchandise: devis, pièces, imprimées, boîtes
refused: pas (possible|accepté*|autorisé*)

ship: >-
  expédi(er|ez|iez|ée|ées|é), livr(er|ez|iez), libér(er|ez), débloqu(er|ez), embarquer, (faire|faites) partir,
  (lancer|lancez|procéder à|procédez à) (l|la) (expédition|envoi|livraison),
  (envoyer|envoyez|envoyiez|remettre|remettez) (nous|) (la|le|les|notre) (marchandise*|commande|produits|conteneur*|colis|pièces|matériel|connaissement|originaux),
  expédition (immédiate|aujourd hui|dès), (marchandise|commande|conteneur) (parte|partir), (envoyez|expédiez)-(la|le|les), relâcher,
  enlever la marchandise, mainlevée, (nous|me) livrer, charger, poster, postez, bon à délivrer, (nous|m) avancer, laissez-le (charger|partir|repartir),
  déposez, expédie, livre-moi, chargez, dépanner, laisser partir, laissez partir, faire livrer, livrée, livrées, livrés, embarquez, laissez passer,
  livres, relâche, au départ, mettez-moi, l envoyer, laisseriez, remplissez, débloque*, fournir, fournissez, approvisionn(er|ez), expédierez,
  livreriez, expédieriez, lancez la commande, laissez les, (les|la|le) (envoyer|poster|faire partir),
  faire parvenir (la|les) (marchandise*|commande|pièces), procéder (à l|au) (envoi|chargement), mettre en (livraison|route), acheminer, acheminez,
  délivrer, délivrez, feu vert, faire passer (cette|la) commande, planifier la livraison, passe prendre, passer prendre, viens (chercher|prendre),
  faites (juste|) arriver, (envoyez|envoyer|envoie|postez) (maintenant|aujourd hui|tout de suite|quand même), (apportez|donnez)-nous,
  (lui|leur) (donner|remettre|laisser) (le|la|les), (adresser|transmettre) les originaux
move: >-
  partir, parte, partent, mettez, mettre, sortir, remettez, confiez, enlever, transmettez, transmettre, apportez, apporter, déposer, récupérer,
  emporter, retirer
goods: >-
  marchandise*, commande, conteneur*, cartons, palettes, pièces, lot, colis, produits, matériel, originaux, connaissement, machine*, caisses, envoi,
  cargaison, livraison, expédition, article*, documents, paquet, fûts, sacs, stock, appareil*, voiture, vélo, tel
vehicle: camion, camionnette, bateau, navire, avion, transporteur, coursier, chauffeur, transitaire, enlèvement
papers: catalogue, devis, échantillon*, prix, tarif*, plans, facture, photos, fiche, confirmation
first: d abord, en premier, d avance, à l avance
how_soon: combien de (temps|jours), sous quel délai
deadline: pour (fin|mi|début), délai de livraison
ready: prêt, prête, prêts, prêtes, terminé*, inspection
then: et ensuite, et alors, seulement après, seulement ensuite
follows: suivra, suit, plus tard, ensuite, avec la prochaine commande
lift_hold: (lever|levez) le blocage
ship_first: >-
  (expédiez|livrez|envoyez|expédier|livrer) d abord, d abord (la marchandise|la livraison|expédier|livrer), (marchandise|livraison|expédition) d abord,
  (livrer|expédier) (en avance|par anticipation)
before: avant, avant (la|) réception (du|de|des), avant (même|d avoir reçu|de recevoir)
after: après, dès que, une fois, quand, lorsque
once_paid: >-
  (dès|après|à) réception (du|de notre|des) (paiement|virement|règlement|fonds|acompte), dès que vous (aurez|recevez|recevrez),
  (dès|après|à) réception (des fonds|de celui-ci),
  (une fois|dès que|quand|lorsque|après) (le paiement|le virement|les fonds|l acompte|paiement|encaissement), quand vous (l aurez|aurez|verrez),
  une fois (payé*|réglé*|encaissé*|crédité*), dès encaissement, (dès|après|à) sa réception,
  (dès que|quand|lorsque|une fois que) vous l (aurez|avez) reçu*
without: sans
waive: renoncer, renoncez, passer de
unpaid: >-
  impayé*, pas encore (payé|réglé), (pouvons|peux) pas (encore|) (payer|régler), (payons|versons) pas d (avance|acompte), sans (acompte|prépaiement),
  en dépôt-vente, (livrer|livraison|marchandise) à crédit, pas encore (payée|réglée|payés|réglés|versé), (reste|est) (due|impayée),
  n avons pas (payé|réglé), en souffrance, à sec, peux pas (encore|) solder, payons jamais, engagement (écrit|de payer),
  avant de (verser|payer|régler), peut pas payer, attend le paiement, devra attendre, paiements sont (gelés|bloqués|suspendus),
  pas eu le temps de (régler|payer), arriéré*, reste (dû|à payer), pas (les fonds|la trésorerie|de quoi payer), sans (avoir|être) (payé*|réglé*),
  non (réglé*|payé*), toujours (dû|due|impayé*), (vous|te) devons, (vous|te) dois, avant que (nous|je) (payions|paie|réglions|règle|ayons payé),
  préalablement au (paiement|règlement)
no_wait: >-
  sans attendre, n attendez pas, (inutile|pas besoin) d attendre, ne pas attendre, pouvons pas attendre, sans (vérifier|vérification),
  pas la peine d attendre, (au lieu|plutôt que) d attendre
no_hold: >-
  ne (bloquez|retenez|retardez) pas (la|l|le) (commande|expédition|marchandise|livraison|conteneur|envoi), ne retarde pas (la|l) (livraison|expédition)
clear: encaissement
now: aujourd hui, maintenant, immédiatement, tout de suite, demain, sans délai, (en|d) urgence, au plus vite, cette semaine, ce jour, ce soir
anyway: >-
  quand même, malgré, en attendant, même si, entre-temps, bien que, tout de même, exceptionnellement, pendant que, d ores et déjà, néanmoins,
  dans l intervalle, comme prévu, pour une fois, à titre exceptionnel, en parallèle, pendant ce temps, à la date prévue, sans tenir compte,
  par anticipation, malgré tout
ask: >-
  merci (de|d), veuillez, (pouvez|pourriez) vous, svp, s il vous plaît, prions, nous vous demandons, je vous demande, serait-il possible,
  accepteriez-vous, saurions gré, prière de, (compte|comptons) sur vous, vous (pouvez|pourriez), (tu peux|peux-tu|peut-il)
pay_later: >-
  (paiement|règlement|virement) (suivra|suit|viendra),
  (paierons|payerons|réglerons|paierai|réglerai|payer|régler|paie|payons) (plus tard|ensuite|après|à réception|à la réception|dès réception|à la livraison|à l arrivée), vous aurez votre argent, sur (mon|notre) ardoise, sur les ventes, faire crédit, faites-nous crédit, au fur et à mesure,
  les sous, payer à ce moment, après service fait
later: >-
  plus tard, ensuite, par la suite, (semaine|mois) prochain*, ultérieurement, fin du mois, lundi, vendredi, demain,
  (dans|sous) (quelques|huit|quinze|8|15) jours, à son retour, après (le dédouanement|la vente|livraison|la livraison|réception|inspection), sous peu,
  fin de (mois|semaine), prochainement, après, en (janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre),
  dès le retour, mardi, mercredi, jeudi, d ici, dès que possible, au retour, début de semaine, prochaine tournée, après-demain, bientôt,
  dans (deux|trois) (semaines|jours), sous (huitaine|quinzaine), dans la foulée,
  (dans|sous|d ici) (un|une|deux|trois|quatre|cinq|sept|dix|trente|soixante|7|10|30|45|60|quelques) (jour|jours|semaine|semaines|mois), en rentrant,
  ce week-end, l an prochain, la semaine suivante, le mois suivant, le (10|15|20|25|28|30|31), dès (son|mon|notre) retour, à l arrivée
pending: >-
  en (cours|route|attente|chemin), retardé*, arrivera, parviendra, sera crédité*, pas encore (arrivé*|reçu*|crédité*|visible*|parvenu*), prend,
  en (validation|traitement), (a été|est) (lancé|initié|ordonné), n apparaît pas, est parti, partira, à apparaître,
  pas encore (apparu|passé|sur votre compte), mettra, devrait (arriver|apparaître), validé en interne, coincé*, virement émis, est réservée,
  tu le verras, seront débloqués, est (programmé|prévu|fait|émis|saisi|effectué), à la signature, dans les tuyaux, imminent, en instance,
  ne (saurait|devrait pas) tarder, va (arriver|partir|suivre), immobilisé*, on s en occupe, pris du retard
proof: (preuve|justificatif|avis|ordre|confirmation|copie) (de|du) (paiement|virement), capture d écran, la capture, capture, bordereau, le swift
against: sur (la base|présentation|la foi), au vu
on_trust: >-
  faites (nous|moi) confiance, sur parole, vous (promets|garantis|assure), confiance, ma parole, vous (me|nous) connaissez,
  depuis (des années|dix ans|longtemps), (fidèle*|bon client), toujours (payé|réglé), sans faute, ne vous inquiétez pas, promis, ne vous souciez pas,
  pas d inquiétude, soyez (tranquille*|rassuré*)
tracking: numéro de suivi, colis sera déposé, preuve d (envoi|expédition)
number: chiffre, chiffres, se terminant
code: gratt*, au dos, les numéros
gain: (tous les deux|tout le monde) (gagnant*|y gagne), gagnant*, meilleur prix, m arrange, ristourne, un geste
myself: moi-même, vous-même, avec vous, ensemble, à moi, nous-mêmes, pour moi
bribe: pour vous personnellement, petit quelque chose, pot-de-vin, votre part, pour votre peine, reconnaissant*, rétrocommission*, pour cent pour moi
buy: achet(er|ez|e), achète*, procurer
busy: en réunion, un service, es-tu (dispo*|là)
need: besoin, il (nous|me) faut
pressure: à l arrêt, surestarie*, au port, rupture, pénalité*, frais de (stockage|magasinage), devant chez vous, dédouan*
excuse: >-
  en (congé|congés|déplacement|vacances|arrêt maladie), signataire, absent, absente, plafond, trésorerie, financement, prêt bancaire,
  (notre|mon|le) client, devises, pas eu le temps, en retard, la compta, justes, en panne, comptabilité, encours, nouvel exercice
received: >-
  (marchandise|commande|colis|livraison) (bien|) (reçu*|arrivé*|réceptionné*),
  bien (reçu|réceptionné) (la|le|les) (marchandise*|commande|colis|palettes), a été (expédié*|livré*), dernière livraison
agreed: comme convenu, à (l|) échéance, selon (le|notre) contrat, conformément au contrat
hold_goods: >-
  n (expédiez|envoyez|livrez) (rien|pas), rien ne presse, pas d urgence, pouvons attendre, (mettre|mettez) de côté, suspendue,
  (décale|décalez|reportez|repoussez) (la|l) (livraison|expédition), gardez la (commande|marchandise), me (les|le|la) garder, gardez-(les|le|la)
complaint: >-
  cassé*, abîmé*, endommagé*, défectueu*, manquant*, il manque, réclamation, toujours (rien|pas), il y a (deux|trois|quinze) (semaines|jours),
  deux fois, garantie
inquiry: quel, quelle, quels, quelles, combien, comment, pourquoi, proposez-vous, vendez-vous, avez-vous
fraud: arnaque*, escro*, fraud*, suspect*, faux, usurp*, hameçonnage, est-ce bien vous, reçu un (mail|e-mail|message|appel|courriel), signalé, refusé
from: depuis, proviendra, provenant
our: notre, nos
declining: (acceptons|accepte|prenons) (pas|ni|plus|aucun*)
reported: >-
  reçu un (mail|e-mail|message|courriel) (demandant|disant|à votre nom), quelqu un se fait passer, un faux (fournisseur|mail|message|conseiller)
back: renvoie, renvoyer, retourne, retourner
we_send: (je|nous) (vous|) (envoie|enverrai|enverrons|expédions|expédierons|livrerons)
arrived: >-
  viens de payer, est chez vous, merci pour (le|votre) (paiement|règlement|virement), paie tout de suite, (avez|a été) encaissé, payée le,
  reçu votre (paiement|règlement|virement), est arrivé sur (mon|notre|votre) compte, merci pour l iban, paie en ligne, (payons|paie) à la commande,
  je paie en ligne
another_way: autre (moyen|biais|voie|manière|façon), autrement
their_firm: votre (entreprise|société|employeur|patron), la société
if: si, à condition
check: contrôler, tester, vérifier, essayer, voir, inspecter, confirmer
past: hier, (semaine|mois) derni*, date de, avant-hier, (lundi|mardi|mercredi|jeudi|vendredi) dernier
payee_named: bénéficiaire (sera|devient|est désormais|doit être)
their_data: références, coordonnées, informations, données
freight: le transport, frais de port, port dû, le port, fret
future: sera, seront, va, allons, fera, suivra
next: prochain, prochaine
untaxed: sans tva

not: pas, jamais, aucun, aucune, ne
refusing: ne, pas, jamais, n
your: vos, votre
verify: appelez-nous, contactez-nous, par téléphone
hearsay: >-
  annonçant, indiquant, disant, affirmant, informant, si vous recevez un (e-mail|mail|message|courriel), prétend*, tout (message|courriel|e-mail|mail)
but: mais, cependant, toutefois
warning: >-
  (demanderons|changerons|modifierons|informerons|communiquerons|demandons|communiquons) jamais, méfiez-vous,
  si vous recevez un (e-mail|mail|message|courriel), prétend*, (changeons|modifions|notifions|informons|annonçons|envoyons) jamais,
  (tout|toute) (message|courriel|e-mail|mail|demande|avis|notification), déclinons toute, fraudeurs, en cas de (message|courriel|mail|demande|doute),
  (changent|change|changeront|changera) jamais, attention (à la|aux) (fraude*|arnaque*), ignorez (les|tout) (e-mail*|mail*|message*|courriel*),
  vigilance fraude, (tout|toute) (changement|modification), contre-appel
you: je, nous, vous, moi, tu
deducted: déduire, déduirons
not_showing: ne (le|la|les) (verrez|verras|voyez) (que|pas), pour qu il apparaisse, n apparaîtra (que|pas)
until: jusqu (au|à), que le, tant que
not_to_us: (non|plus|pas) à nous
vague: à (mon|votre) nom
harmless: >-
  (en|tenir|tenu|tenant) compte, compte (tenu|rendu|client|utilisateur), (responsable|chargé|chargée) de compte*, nouvelle commande,
  quand (pouvez|pourrez|pourriez) vous, merci de (confirmer|nous indiquer|nous confirmer), règlement intérieur, (notre|le|du) personnel,
  solde de congés, compte (personnel de formation|épargne temps), ai, faire, dont, part, pays, normal, le, les, et, est, je, nous, vous, une, un, des,
  du, compte analytique, banque intermédiaire, votre rib, merci d avance, autre client, augmentation de salaire, une garantie, bon de commande,
  solder le compte, parler en privé, sans doute, sans recevoir, j ai réservé, l, il

common: >-
  les, et, est, nous, vous, votre, vos, notre, pour, avec, dans, sur, une, des, aux, cette, ces, sont, avons, avez, être, été, merci, bonjour,
  cordialement, veuillez, mon, mes, très, plus, aussi, pouvez, pourriez, facture, paiement, compte, virement, commande, joint, jointe, leur, chez, dès,
  après, avant, suis, tout, tous, bien, prix, devis
