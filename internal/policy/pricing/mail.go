package pricing

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// publicProviders give an address to anyone. A name that ends in a point stands
// for that name in every country, as in yahoo.co.uk.
var publicProviders = strings.Fields(`gmail. googlemail. outlook. hotmail. live. msn. windowslive. passport.com yahoo. ymail. rocketmail. aol. aim.com
	icloud. me.com mac.com proton. protonmail. pm.me tuta. tutanota. tutamail. fastmail. hey.com zoho. zohomail. hushmail. duck.com mailfence.
	mail. email. post.com usa.com europe.com asia.com consultant.com engineer.com inbox. gmx. web.de t-online. freenet. arcor. posteo. mailbox.org
	online.de vodafonemail. magenta.de bluewin. aon.at orange. wanadoo. free.fr sfr. neuf.fr bbox.fr laposte. libero. virgilio. alice. tin.it tim.it
	tiscali. fastwebnet. pec.it legalmail. terra. telefonica.net movistar.es sapo. uol. bol.com.br ig.com.br globo.com prodigy.net.mx
	skynet.be telenet.be ziggo. kpnmail. planet.nl xs4all. home.nl telia.com online.no btinternet. sky.com virginmedia. talktalk. ntlworld. eircom.
	wp.pl o2.pl op.pl onet. interia. seznam. centrum. azet. freemail. citromail. abv.bg otenet. mynet. yandex. ya.ru rambler. bk.ru list.ru
	internet.ru ukr.net i.ua walla. emirates.net.ae eim.ae rediffmail. sify. qq. vip.qq.com foxmail. 163. vip.163.com 126. vip.126.com yeah.net 188.com
	139.com 189.cn 263.net 21cn. sina. vip.sina.com sohu. tom.com aliyun. netvigator. hinet. naver. daum. hanmail. kakao. nate.com docomo.ne.jp
	ezweb.ne.jp nifty. singnet. bigpond. optusnet. xtra.co.nz comcast. verizon.net att.net sbcglobal. bellsouth. cox.net charter.net earthlink.
	optonline. juno.com rogers.com shaw.ca sympatico. telus.net videotron. mweb. webmail. mailinator. yopmail. guerrillamail.`)

// IsPublic tells whether anyone can have an address at a domain, which is in lower case.
func IsPublic(domain string) bool {
	suffix, _ := publicsuffix.PublicSuffix(domain)
	return slices.Contains(publicProviders, domain) || slices.Contains(publicProviders, strings.TrimSuffix(domain, suffix))
}

var (
	localPart = regexp.MustCompile("^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+$")
	// named matches "Heike Brandt <heike@buyer.example>", and keeps the address.
	named     = regexp.MustCompile(`[^<>@;,\n]*<([^<>]*)>`)
	separator = regexp.MustCompile(`[\s,;|，；、]+|\s/\s`)
	// decoration is what people write before a domain or an address.
	decoration = regexp.MustCompile(`(?i)^(?:mailto:|\*?@|(?:https?://)?www\.|https?://)`)
)

// MailKeys returns the addresses and domains that a customer's cell lists, in the
// form in which they are looked up. It reports false if the cell says anything else.
func MailKeys(cell string) (keys []string, whole bool) {
	whole = true
	for _, word := range separator.Split(named.ReplaceAllString(cell, " $1 "), -1) {
		if word = strings.TrimRight(decoration.ReplaceAllString(word, ""), "/."); word == "" {
			continue
		}
		key := domainKey(strings.ToLower(word))
		if strings.Contains(word, "@") {
			key, _ = senderKeys(word)
		}
		if key == "" {
			whole = false
		} else if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, whole
}

// senderKeys returns the keys of an address and of its domain. Either may be empty.
// Both are ASCII, because folding the case of other letters would make a look-alike equal.
func senderKeys(address string) (whole, domain string) {
	local, written, _ := strings.Cut(strings.TrimSpace(address), "@")
	if domain = domainKey(written); domain == "" || !localPart.MatchString(local) {
		return "", domain
	}
	return strings.ToLower(local) + "@" + domain, domain
}

// domainKey returns a domain as the DNS has it, or nothing if that takes more than lowering A to Z.
func domainKey(written string) string {
	lower := strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r | 0x20
		}
		return r
	}, written)
	ascii, err := idna.Registration.ToASCII(lower)
	if err != nil || !strings.Contains(ascii, ".") {
		return ""
	}
	return ascii
}
