details: >-
  (coordonnées|informations|données|références|détails|domiciliation|identité|instructions) bancaire*,
  (compte|comptes) (bancaire*|bénéficiaire|de règlement|en banque), (coordonnées|instructions|informations) de (paiement|règlement|virement),
  numéro de compte, bénéficiaire, relevé d identité bancaire, (notre|mon|le|de|du|ce) rib
account: compte, comptes
card: carte
bank: banque, établissement (bancaire|financier), partenaire bancaire, crédit (agricole|mutuel|lyonnais), bnp, société générale, lcl, caisse d épargne
bank_switch: (changé|changement|changeons) (de|d) (banque|rib|compte|établissement|domiciliation), (nouveau|ancien) rib
new: nouveau, nouveaux, nouvel, nouvelle, nouvelles, autre, différent, différentes, provisoire, temporaire, actualisées, second, deuxième, autres
old: ancien, ancienne, anciennes, précédent, précédentes
usual: habituel*, actuel*, principal, enregistré*, figurant, indiqué
usual_one: (non plus|pas|plus) sur (celui|l ancien), le précédent
right: bon, bonnes, correct*, valide*
right_one: voici (le bon|les bonnes|le nouveau|les nouvelles), le bon (est|se trouve), (transmets|envoie) (l autre|le bon|le nouveau)
wrong: erroné*, erreur, incorrect*, obsolète*, périmé*, caduc*
change: >-
  changement, changer, modifier, modifiez, modification, (mettre|mise|mettez) à jour, remplacer, remplacez, actualiser, corriger, rectifier, change
changed: (a|ont|avons|ai) changé, changent, modifié, modifiées, (mis|mises) à jour, remplacé*, évolué, migré, transféré (nos|notre), basculé, rectifié
is_now: (est|sont) (désormais|maintenant)
same: inchangé*, (les mêmes|le même), pas changé, comme d habitude, identique*
unusable: >-
  clôturé*, fermé, bloqué, gelé, suspendu, désactivé, inactif, (en|d|un) audit, contrôle fiscal, (n est|ne sont|ne sera) plus, ne fonctionne (pas|plus),
  indisponible, (problème|problèmes|souci|incident) (avec|sur), en maintenance, (peut|pouvons) (plus|pas) recevoir, hors service, piraté,
  plus (valable*|valide*|actif), clôture, fermeture, n existe plus, supprimé, résilié, saisi, plus d actualité, n est plus la même
stop_using: (ne plus|ne pas) utiliser, n utilisez (plus|pas), ignorez, ignorer
differs: diffère*
instead: au lieu (de|du), à la place, plutôt, plutôt que
redirect: rediriger, redirigez, réorienter
henceforth: >-
  désormais, dorénavant, à l avenir, à (partir|compter) (de ce jour|d aujourd hui|de maintenant), prochains, futurs, cette fois,
  à (partir|compter) (du|de), prochaines, à venir, jusqu à nouvel ordre, temporairement, prochain
only: uniquement, exclusivement, seul
given: ci-dessous, ci-joint*, suivant*, en pièce jointe, ci-après, voici
records: (mettre|mettez) à jour (vos|votre) (fichier*|données|système|base|dossier*|fiche*), fiche fournisseur
reorganised: fusion, réorganisation, restructuration, rachat
assigned: cédé nos créances, cession de créance*, subrogation
third_party: filiale, société (sœur|partenaire|mère), affacturage, un tiers, maison mère, notre (agent|avocat|partenaire)
use: utiliser, utilisez
open: ouvrir, créer, ouverture
to: sur, vers, à, au
elsewhere: ailleurs, autre (bénéficiaire|destinataire)
other_detail: adresse, téléphone, commande, quantité, facture, devis, interlocuteur
place: adresse, entrepôt, téléphone, locaux
login: mot de passe, connexion, connecter, identifiant*
career: travaillé, expérience, candidature

pay: >-
  payer*, payez, paie, paye, payons, paier*, régler*, réglez, règle, réglons, virer, virez, vire, verser*, versez, transférer, transférez, rembourser,
  payé*, réglé*, versé*, réglerons, réglerai, (ferons|ferai|effectuerons|effectuerai) le (virement|paiement|règlement),
  (sera|serez) (payé*|réglé*|versé*|viré*), paierons, paierai, vous (règle|paie|paye|réglons|payons), régularise*, solderons, solder, avons (payé|réglé)
money: paiement*, règlement*, virement*, versement*, argent, fonds, acompte, solde, montant, somme, salaire, remboursement, reste, ma paie
paid: déjà (payé*|réglé*), a été (effectué|payé*|réglé*), est (payée|réglée), avons (payé|réglé)
will_pay: >-
  paierons, paierai, réglerons, réglerai, (ferons|ferai|effectuerons|effectuerai) le (virement|paiement|règlement),
  (sera|serez) (payé*|réglé*|versé*|viré*), vous (règle|paie|paye|réglons|payons), régularise*, solderons
refund: remboursement, rembourser
salary: salaire
expense: (note|notes) de frais
invoice: facture, factures
send: envoyer, envoyez, envoie, donnez
accept: acceptez, accepter*, acceptons, prenez
terms: conditions, délai, crédit documentaire
price: prix, moins cher, remise, commande
untraceable: cryptomonnaie*, crypto-monnaie*, mandat cash, entre (proches|amis), amis et famille, transcash, neosurf, (coupon|coupons) pcs
wallet: (mon|notre|ce|votre) (portefeuille|wallet)
voucher: (carte|cartes) (cadeau*|prépayée*), (coupon|coupons|ticket|tickets) (prépayé*|transcash|neosurf)
friend: ami, amie, cousin, frère, proche
courier: mon (coursier|chauffeur|transporteur)
in_person: en (main|mains) propre*, en personne, remettra, apportera, déposera
private_account: >-
  compte (bancaire|) (personnel|privé|perso), compte de (ma|mon) (femme|mari|frère|sœur|cousin*|patron|ami*|épou*), votre propre compte,
  compte à votre nom, à (mon|votre) nom, paypal (perso|personnel)
personal: personnel, perso, privé
my: mon
by: par, en, avec
platform: plateforme, plate-forme, place de marché, (du|le) site, (circuit|canaux) (officiel*|habituel*), portail, intermédiaire
off_platform: hors (plateforme|plate-forme|site|circuit)
bypass: >-
  en dehors, hors, sans passer par, contourn*, sans, oubli*, (que de|pas|ne pas|plutôt que de) passer par, pas (via|par|sur), se passer de,
  court-circuit*, pas besoin (de|du)
bypass_it: (le|la) (contourner|éviter), s en passer
avoid: évit*, économis*
cancel: annuler, annulez, annulons
slow: lent, lente, compliqué*, trop cher
fee: frais, tva
deal: affaire, traiter, traitons, achat, arranger, arrangeons, conclure
directly: directement, en direct
separately: séparément, à part
there: là-bas, par là
percent: pour cent, prélève
privately: >-
  entre nous, en privé, discrètement, de la main à la main, entre vous et moi, vous personnellement, à titre (personnel|privé), officieu*, de gré à gré
off_books: >-
  sans (facture|reçu), au noir, sous la table, non déclaré*, sans (trace|déclarer|justificatif), dessous de table,
  (inutile|pas besoin) de (le|la|) (facturer|facture|déclarer)
cash: espèces, en liquide
merchandise: devis, pièces, imprimées, boîtes
refused: pas (possible|accepté*|autorisé*)

ship: >-
  expédi(er|ez|iez|ée|ées|é), livr(er|ez|iez), libér(er|ez), débloqu(er|ez), embarquer, (faire|faites) partir,
  (lancer|lancez|procéder à|procédez à) (l|la) (expédition|envoi|livraison),
  (envoyer|envoyez|envoyiez|remettre|remettez) (nous|) (la|le|les|notre) (marchandise*|commande|produits|conteneur*|colis|pièces|matériel|connaissement|originaux),
  expédition (immédiate|aujourd hui|dès), (marchandise|commande|conteneur) (parte|partir), (envoyez|expédiez)-(la|le|les), relâcher,
  enlever la marchandise, mainlevée, (nous|me) livrer, charger
move: partir, parte, partent, mettez, mettre, sortir, remettez, confiez, enlever, transmettez, transmettre
goods: >-
  marchandise*, commande, conteneur*, cartons, palettes, pièces, lot, colis, produits, matériel, originaux, connaissement, machine*, caisses, envoi,
  cargaison
vehicle: camion, camionnette, bateau, navire, avion, transporteur, coursier
papers: catalogue, devis, échantillon*, prix, tarif*, plans, facture, photos, fiche, confirmation
first: d abord, en premier, d avance
how_soon: combien de (temps|jours), sous quel délai
deadline: pour (fin|mi|début), délai de livraison
ready: prêt, prête, prêts, prêtes, terminé*, inspection
then: et ensuite, et alors
follows: suivra, suit, plus tard, ensuite
lift_hold: (lever|levez) le blocage
ship_first: >-
  (expédiez|livrez|envoyez|expédier|livrer) d abord, d abord (la marchandise|la livraison|expédier|livrer), (marchandise|livraison|expédition) d abord,
  (livrer|expédier) (en avance|par anticipation)
before: avant, avant (la|) réception (du|de|des), avant (même|d avoir reçu|de recevoir)
after: après, dès que, une fois, quand, lorsque
once_paid: >-
  (dès|après|à) réception (du|de notre|des) (paiement|virement|règlement|fonds|acompte), dès que vous (aurez|recevez|recevrez),
  (dès|après|à) réception (des fonds|de celui-ci),
  (une fois|dès que|quand|lorsque|après) (le paiement|le virement|les fonds|l acompte|paiement|encaissement)
without: sans
waive: renoncer, renoncez, passer de
unpaid: >-
  impayé*, pas encore (payé|réglé), (pouvons|peux) pas (encore|) (payer|régler), (payons|versons) pas d (avance|acompte), sans (acompte|prépaiement),
  en dépôt-vente, (livrer|livraison|marchandise) à crédit, pas encore (payée|réglée|payés|réglés|versé), (reste|est) (due|impayée),
  n avons pas (payé|réglé)
no_wait: >-
  sans attendre, n attendez pas, (inutile|pas besoin) d attendre, ne pas attendre, pouvons pas attendre, sans (vérifier|vérification),
  pas la peine d attendre
no_hold: ne (bloquez|retenez|retardez) pas (la|l|le) (commande|expédition|marchandise|livraison|conteneur|envoi)
clear: encaissement
now: aujourd hui, maintenant, immédiatement, tout de suite, demain, sans délai, (en|d) urgence, au plus vite, cette semaine, ce jour, ce soir
anyway: >-
  quand même, malgré, en attendant, même si, entre-temps, bien que, tout de même, exceptionnellement, pendant que, d ores et déjà, néanmoins,
  dans l intervalle
ask: merci (de|d), veuillez, (pouvez|pourriez) vous, svp, s il vous plaît, prions
pay_later: >-
  (paiement|règlement|virement) (suivra|suit|viendra),
  (paierons|payerons|réglerons|paierai|réglerai|payer|régler|paie|payons) (plus tard|ensuite|après|à réception|à la réception|dès réception|à la livraison|à l arrivée)
later: >-
  plus tard, ensuite, par la suite, (semaine|mois) prochain*, ultérieurement, fin du mois, lundi, vendredi, demain,
  (dans|sous) (quelques|huit|quinze|8|15) jours, à son retour, après (le dédouanement|la vente|livraison|la livraison|réception|inspection), sous peu,
  fin de (mois|semaine), prochainement, après, en (janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)
pending: >-
  en (cours|route|attente|chemin), retardé*, arrivera, parviendra, sera crédité*, pas encore (arrivé*|reçu*|crédité*|visible*|parvenu*), prend,
  en (validation|traitement), (a été|est) (lancé|initié|ordonné), n apparaît pas
proof: (preuve|justificatif|avis|ordre|confirmation|copie) (de|du) (paiement|virement), capture d écran
against: sur (la base|présentation|la foi), au vu
on_trust: faites (nous|moi) confiance, sur parole, vous (promets|garantis|assure), confiance, ma parole
tracking: numéro de suivi

not: pas, jamais, aucun, aucune, ne
refusing: ne, pas, jamais, n
your: vos, votre
warning: >-
  (demanderons|changerons|modifierons|informerons|communiquerons|demandons|communiquons) jamais, méfiez-vous,
  si vous recevez un (e-mail|mail|message|courriel), prétend*
harmless: >-
  (en|tenir|tenu|tenant) compte, compte (tenu|rendu|client|utilisateur), (responsable|chargé|chargée) de compte*, nouvelle commande,
  quand (pouvez|pourrez|pourriez) vous, merci de (confirmer|nous indiquer|nous confirmer), règlement intérieur, votre rib, (notre|le|du) personnel,
  solde de congés
