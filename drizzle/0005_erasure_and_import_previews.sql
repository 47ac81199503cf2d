CREATE TABLE "import_previews" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"holdings" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
-- The one change that an entry allows: a member who erases their data gives way to a stand-in, once.
CREATE FUNCTION "is_same_or_erased"("was" text, "is_now" text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN "was" IS NOT DISTINCT FROM "is_now" OR ("was" ~ '^[0-9]+$' AND "is_now" LIKE 'erased-%') IS TRUE;
--> statement-breakpoint
CREATE FUNCTION "allow_only_erasure"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  "people" CONSTANT text[] := '{member_id,other_id,actor_id}';
BEGIN
  IF to_jsonb(OLD) - "people" = to_jsonb(NEW) - "people"
    AND "is_same_or_erased"(OLD."member_id", NEW."member_id")
    AND "is_same_or_erased"(OLD."other_id", NEW."other_id")
    AND "is_same_or_erased"(OLD."actor_id", NEW."actor_id")
  THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'the ledger is append-only';
END
$$;
--> statement-breakpoint
CREATE TRIGGER "ledger_entries_only_erasure" BEFORE UPDATE ON "ledger_entries"
FOR EACH ROW EXECUTE FUNCTION "allow_only_erasure"();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER "ledger_entries_append_only" BEFORE DELETE OR TRUNCATE ON "ledger_entries"
FOR EACH STATEMENT EXECUTE FUNCTION "refuse_ledger_change"();
