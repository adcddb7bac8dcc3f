-- Finds the names under which desks have had mail, so that a renamed desk knows its own.
CREATE INDEX mails_by_desk ON mails (desk);
