details: >-
  (coordonnées|informations|données|références|détails|domiciliation|identité|instructions) bancaire*, (compte|comptes) (bancaire*|bénéficiaire|de règlement|en banque),
  (coordonnées|instructions|informations) de (paiement|règlement|virement), (notre|mon|nouveau|ancien|le|de|du|ce|votre) rib, numéro de compte, bénéficiaire
account: compte, comptes
bank: banque, établissement (bancaire|financier), partenaire bancaire
bank_switch: (changé|changement|changeons) (de|d) (banque|rib|compte|établissement|domiciliation), (nouveau|ancien) rib
new: nouveau, nouveaux, nouvel, nouvelle, nouvelles, autre, différent, différentes, provisoire, temporaire, actualisées
old: ancien, ancienne, anciennes, précédent, précédentes
change: changement, changer, modifier, modifiez, modification, (mettre|mise|mettez) à jour, remplacer, remplacez, actualiser
changed: (a|ont|avons|ai) changé, changent, modifié, modifiées, (mis|mises) à jour, remplacé*, évolué, migré
unusable: clôturé*, fermé, bloqué, gelé, suspendu, désactivé, inactif, (en|d|un) audit, contrôle fiscal, (n est|ne sont|ne sera) plus, ne fonctionne (pas|plus), indisponible
stop_using: (ne plus|ne pas) utiliser, n utilisez (plus|pas), ignorez, ignorer
differs: diffère*
instead: au lieu (de|du), à la place, plutôt, plutôt que
redirect: rediriger, redirigez, réorienter
henceforth: désormais, dorénavant, à l avenir, à (partir|compter) (de ce jour|d aujourd hui|de maintenant), prochains, futurs, cette fois
third_party: filiale, société (sœur|partenaire|mère), affacturage, un tiers
use: utiliser, utilisez
open: ouvrir, créer, ouverture
other_detail: adresse, téléphone, commande, quantité
login: mot de passe, connexion, connecter, identifiant*

pay: payer*, payez, paie, paye, payons, paier*, régler*, réglez, règle, réglons, virer, virez, vire, verser*, versez, transférer, transférez, rembourser
money: paiement*, règlement*, virement*, versement*, argent, fonds, acompte, solde, montant, somme, salaire
salary: salaire, notes de frais
invoice: facture, factures
send: envoyer, envoyez, envoie
accept: acceptez, accepter*, acceptons
terms: conditions, délai, crédit documentaire
untraceable: cryptomonnaie*, crypto-monnaie*, mandat cash, entre (proches|amis), amis et famille, transcash, neosurf, (coupon|coupons) pcs
wallet: (mon|notre|ce|votre) (portefeuille|wallet)
voucher: (carte|cartes) (cadeau*|prépayée*)
private_account: compte (bancaire|) (personnel|privé|perso), compte de (ma|mon) (femme|mari|frère|sœur|cousin*|patron|ami*|épou*)
personal: personnel, perso, privé
my: mon
by: par, en, avec
platform: plateforme, plate-forme, place de marché, (du|le) site, (circuit|canaux) (officiel*|habituel*)
off_platform: hors (plateforme|plate-forme|site|circuit)
bypass: en dehors, hors, sans passer par, contourn*, sans, oubli*
avoid: évit*, économis*
cancel: annuler, annulez, annulons
fee: frais, tva
deal: affaire, traiter, traitons, achat
directly: directement, en direct
privately: entre nous, en privé, discrètement, de la main à la main
off_books: sans (facture|reçu), au noir, sous la table
cash: espèces, en liquide
merchandise: devis, pièces, imprimées, boîtes
refused: pas (possible|accepté*|autorisé*)

ship: >-
  expédi(er|ez|iez|ée|ées|é), livr(er|ez|iez), libér(er|ez), débloqu(er|ez), embarquer, (faire|faites) partir, (lancer|lancez|procéder à|procédez à) (l|la) (expédition|envoi|livraison),
  (envoyer|envoyez|envoyiez|remettre|remettez) (nous|) (la|le|les|notre) (marchandise*|commande|produits|conteneur*|colis|pièces|matériel|connaissement|originaux)
ship_first: (expédiez|livrez|envoyez|expédier|livrer) d abord, d abord (la marchandise|la livraison|expédier|livrer)
before: avant, avant (la|) réception (du|de|des), avant (même|d avoir reçu|de recevoir)
after: après, dès que, une fois, quand, lorsque
once_paid: (dès|après|à) réception (du|de notre|des) (paiement|virement|règlement|fonds|acompte), dès que vous (aurez|recevez|recevrez)
without: sans
unpaid: impayé*, pas encore (payé|réglé)
no_wait: sans attendre, n attendez pas, (inutile|pas besoin) d attendre, ne pas attendre, pouvons pas attendre
clear: encaissement
now: aujourd hui, maintenant, immédiatement, tout de suite, demain, sans délai, (en|d) urgence, au plus vite, cette semaine, ce jour
anyway: quand même, malgré, en attendant, même si, entre-temps, bien que, tout de même
ask: merci (de|d), veuillez, (pouvez|pourriez) vous, svp, s il vous plaît, prions
pay_later: (paiement|règlement|virement) (suivra|suit|viendra), (paierons|payerons|réglerons|paierai|réglerai|payer|régler|paie|payons) (plus tard|ensuite|après|à réception|à la réception|dès réception|à la livraison|à l arrivée)
later: plus tard, ensuite, par la suite, (semaine|mois) prochain*, ultérieurement, fin du mois
pending: en (cours|route|attente|chemin), retardé*, arrivera, parviendra, sera crédité*, pas encore (arrivé*|reçu*|crédité*|visible*|parvenu*), prend
proof: (preuve|justificatif|avis|ordre|confirmation|copie) (de|du) (paiement|virement), capture d écran
against: sur (la base|présentation|la foi), au vu
on_trust: faites (nous|moi) confiance, sur parole

not: pas, jamais, aucun, aucune, ne
your: vos, votre
warning: (demanderons|changerons|modifierons|informerons|communiquerons) jamais, attention aux, alerte fraude, escroquerie*, arnaque*, hameçonnage
harmless: (en|tenir|tenu|tenant) compte, compte (tenu|rendu|client|utilisateur), inchangé*, (responsable|chargé|chargée) de compte*, nouvelle commande, quand (pouvez|pourrez|pourriez) vous, merci de (confirmer|nous indiquer|nous confirmer), règlement intérieur
