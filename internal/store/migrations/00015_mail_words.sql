-- The words by which a search finds the replies to a mail. An erasure deletes the row.
CREATE TABLE mail_words (
    mail  TEXT PRIMARY KEY,
    heir  TEXT NOT NULL, -- the mail whose reply now answers this one: itself, or a later one
    words TEXT NOT NULL  -- empty until the mail has been read for them
);
CREATE INDEX mail_words_by_heir ON mail_words (heir);
CREATE INDEX mail_words_unread ON mail_words (mail) WHERE words = '';
{{postgres}} ALTER TABLE mail_words ALTER words SET STATISTICS 0;

INSERT INTO mail_words (mail, heir, words) SELECT id, id, '' FROM mails WHERE kind <> 'colleague' AND salt <> '';
