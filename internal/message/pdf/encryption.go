package pdf

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/md5"
	"crypto/rc4"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/binary"
	"errors"
	"slices"
)

var (
	errPassword = errors.New("it is locked with a password")
	errCipher   = errors.New("it is encrypted in a way that is not read")
)

// emptyPassword is the empty password as the format pads it (ISO 32000, 7.6.4.3).
const emptyPassword = "\x28\xbf\x4e\x5e\x4e\x75\x8a\x41\x64\x00\x4e\x56\xff\xfa\x01\x08\x2e\x2e\x00\xb6\xd0\x68\x3e\x80\x2f\x0c\xa9\xfe\x64\x53\x69\x7a"

// A lock decrypts a file that any viewer opens without asking: one whose only
// password is the owner's, which restricts printing or editing.
type lock struct {
	key []byte
	aes bool
}

// unlock sets the file's lock, or fails.
func (f *file) unlock(trailer dict) {
	settings := f.dict(trailer["Encrypt"])
	text := func(v any) []byte { s, _ := f.resolve(v).(string); return []byte(s) }
	method, size := any(name("V2")), min(16, max(5, int(f.number(settings["Length"]))/8))
	if f.number(settings["V"]) >= 4 {
		filter, _ := settings["StmF"].(name)
		method, size = f.dict(f.dict(settings["CF"])[filter])["CFM"], 16
		if settings["StrF"] != filter {
			method = nil
		}
	}
	revision, user := int(f.number(settings["R"])), text(settings["U"])
	var key []byte
	switch {
	case settings["Filter"] != name("Standard"):
		f.fail(errCipher)
	case method == name("AESV3"):
		key = modernKey(revision, user, text(settings["UE"]))
	case method == name("V2") || method == name("AESV2"):
		var id []byte
		if ids := f.array(trailer["ID"]); len(ids) > 0 {
			id = text(ids[0])
		}
		seed := binary.LittleEndian.AppendUint32(text(settings["O"]), uint32(int64(f.number(settings["P"]))))
		if seed = append(seed, id...); revision >= 4 && settings["EncryptMetadata"] == keyword("false") {
			seed = append(seed, 0xff, 0xff, 0xff, 0xff)
		}
		key = classicKey(revision, size, seed, id, user)
	default:
		f.fail(errCipher)
	}
	if key == nil {
		f.fail(errPassword)
		return
	}
	f.lock = &lock{key, method != name("V2")}
}

// classicKey returns the key of revisions 2 to 4, or nil if the entry user
// shows that the password is not empty.
func classicKey(revision, size int, seed, id, user []byte) []byte {
	sum := md5.Sum(append([]byte(emptyPassword), seed...))
	proof, rounds := []byte(emptyPassword), 1
	if revision >= 3 {
		for range 50 {
			sum = md5.Sum(sum[:size])
		}
		hashed := md5.Sum(append(proof, id...))
		proof, rounds = hashed[:], 20
	}
	for round := range rounds {
		key := slices.Clone(sum[:size])
		for i := range key {
			key[i] ^= byte(round)
		}
		proof = applyRC4(proof, key)
	}
	if !bytes.HasPrefix(user, proof) {
		return nil
	}
	return sum[:size]
}

// modernKey does the same for revisions 5 and 6. The entry user is a hash of
// the password, that hash's salt, and the salt of the key that wraps the file's.
func modernKey(revision int, user, wrapped []byte) []byte {
	if len(user) < 48 || len(wrapped) < 32 || !bytes.Equal(hashOfEmpty(revision, user[32:40]), user[:32]) {
		return nil
	}
	return decryptAES(wrapped[:32], hashOfEmpty(revision, user[40:48]), make([]byte, aes.BlockSize))
}

// hashOfEmpty is the format's algorithm 2.B for the empty password.
func hashOfEmpty(revision int, salt []byte) []byte {
	first := sha256.Sum256(salt)
	hash := first[:]
	for round, done := 1, revision < 6; !done; round++ {
		mixed := bytes.Repeat(hash, 64)
		block, _ := aes.NewCipher(hash[:16]) // a valid size
		cipher.NewCBCEncrypter(block, hash[16:32]).CryptBlocks(mixed, mixed)
		choice := 0
		for _, b := range mixed[:16] {
			choice += int(b)
		}
		short, middle, long := sha256.Sum256(mixed), sha512.Sum384(mixed), sha512.Sum512(mixed)
		hash = [][]byte{short[:], middle[:], long[:]}[choice%3]
		done = round >= 64 && int(mixed[len(mixed)-1]) <= round-32
	}
	return hash[:32]
}

// keyOf returns the key of one object.
func (l *lock) keyOf(id reference, generation int) []byte {
	if len(l.key) == 32 {
		return l.key
	}
	seed := append(slices.Clone(l.key), byte(id), byte(id>>8), byte(id>>16), byte(generation), byte(generation>>8))
	if l.aes {
		seed = append(seed, "sAlT"...)
	}
	sum := md5.Sum(seed)
	return sum[:min(len(l.key)+5, len(sum))]
}

// open decrypts the strings in a value. A stream is left until it is unpacked,
// since most of a file is pictures and fonts that never are.
func (l *lock) open(v any, key []byte) any {
	switch v := v.(type) {
	case string:
		return string(l.decrypt([]byte(v), key))
	case array:
		for i := range v {
			v[i] = l.open(v[i], key)
		}
	case dict:
		for entry := range v {
			v[entry] = l.open(v[entry], key)
		}
	case stream:
		v.key = key
		return v
	}
	return v
}

func (l *lock) decrypt(data, key []byte) []byte {
	if !l.aes {
		return applyRC4(data, key)
	}
	if len(data) < 2*aes.BlockSize {
		return nil
	}
	// Bytes past the last whole block are the line end before "endstream".
	plain := decryptAES(data[aes.BlockSize:len(data)&^(aes.BlockSize-1)], key, data[:aes.BlockSize])
	return plain[:len(plain)-min(aes.BlockSize, int(plain[len(plain)-1]))]
}

func applyRC4(data, key []byte) []byte {
	out := make([]byte, len(data))
	c, _ := rc4.NewCipher(key) // every key here has a valid size
	c.XORKeyStream(out, data)
	return out
}

func decryptAES(data, key, iv []byte) []byte {
	out := make([]byte, len(data))
	block, _ := aes.NewCipher(key) // every key here has a valid size
	cipher.NewCBCDecrypter(block, iv).CryptBlocks(out, data)
	return out
}
