CREATE TABLE "exchanges" (
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"other_id" text NOT NULL,
	"period" text NOT NULL,
	"chips" bigint NOT NULL,
	"gifts" bigint NOT NULL,
	CONSTRAINT "exchanges_guild_id_member_id_other_id_period_pk" PRIMARY KEY("guild_id","member_id","other_id","period")
);
--> statement-breakpoint
CREATE TABLE "flows" (
	"guild_id" text NOT NULL,
	"period" text NOT NULL,
	"game" text NOT NULL,
	"reason" text NOT NULL,
	"chips" numeric NOT NULL,
	CONSTRAINT "flows_guild_id_period_game_reason_pk" PRIMARY KEY("guild_id","period","game","reason")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"game" text NOT NULL,
	"rounds" bigint NOT NULL,
	"staked" bigint NOT NULL,
	"biggest_win" bigint NOT NULL,
	CONSTRAINT "records_guild_id_member_id_game_pk" PRIMARY KEY("guild_id","member_id","game")
);
--> statement-breakpoint
CREATE TABLE "seasons" (
	"guild_id" text NOT NULL,
	"number" integer NOT NULL,
	"ended_at" timestamp with time zone NOT NULL,
	CONSTRAINT "seasons_guild_id_number_pk" PRIMARY KEY("guild_id","number")
);
--> statement-breakpoint
CREATE TABLE "standings" (
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"period" text NOT NULL,
	"board" text NOT NULL,
	"chips" bigint NOT NULL,
	CONSTRAINT "standings_guild_id_member_id_period_board_pk" PRIMARY KEY("guild_id","member_id","period","board")
);
--> statement-breakpoint
CREATE TABLE "supply_hours" (
	"guild_id" text NOT NULL,
	"hour" timestamp with time zone NOT NULL,
	"change" numeric NOT NULL,
	CONSTRAINT "supply_hours_guild_id_hour_pk" PRIMARY KEY("guild_id","hour")
);
--> statement-breakpoint
CREATE TABLE "turnover" (
	"guild_id" text NOT NULL,
	"period" text NOT NULL,
	"game" text NOT NULL,
	"staked" numeric NOT NULL,
	CONSTRAINT "turnover_guild_id_period_game_pk" PRIMARY KEY("guild_id","period","game")
);
--> statement-breakpoint
CREATE TABLE "uncounted_entries" (
	"guild_id" text NOT NULL,
	"id" bigint NOT NULL,
	CONSTRAINT "uncounted_entries_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
CREATE TABLE "uncounted_rounds" (
	"guild_id" text NOT NULL,
	"round_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"game" text NOT NULL,
	"staked" bigint NOT NULL,
	"net" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "uncounted_rounds_guild_id_round_id_member_id_pk" PRIMARY KEY("guild_id","round_id","member_id")
);
--> statement-breakpoint
CREATE INDEX "exchanges_ranked" ON "exchanges" USING btree ("guild_id","period","chips");--> statement-breakpoint
CREATE INDEX "standings_ranked" ON "standings" USING btree ("guild_id","period","board","chips" DESC NULLS FIRST,"member_id");--> statement-breakpoint
-- For the chart of a member's balance. Stakes and payouts stay out of it, and out of the queue below.
CREATE INDEX "ledger_entries_worth" ON "ledger_entries" ("guild_id", "member_id", "id")
WHERE "account" IN ('wallet', 'escrow') AND "reason" NOT IN ('stake', 'buyIn', 'refund', 'payout', 'cashOut', 'void');
--> statement-breakpoint
CREATE FUNCTION "queue_entry"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "uncounted_entries" ("guild_id", "id") VALUES (NEW."guild_id", NEW."id");
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER "ledger_entries_to_count" AFTER INSERT ON "ledger_entries" FOR EACH ROW
WHEN (
  NEW."account" IN ('wallet', 'escrow')
  AND (NEW."reason" <> ALL ('{stake,buyIn,refund,payout,cashOut,void}') OR NEW."member_id" LIKE 'house-%')
) EXECUTE FUNCTION "queue_entry"();
--> statement-breakpoint
CREATE FUNCTION "queue_round"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "uncounted_rounds" ("guild_id", "round_id", "member_id", "game", "staked", "net", "at")
  VALUES (NEW."guild_id", NEW."round_id", NEW."member_id", NEW."game", NEW."staked", NEW."net", NEW."at");
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER "round_players_to_count" AFTER INSERT ON "round_players" FOR EACH ROW
WHEN (NEW."staked" > 0) EXECUTE FUNCTION "queue_round"();
--> statement-breakpoint
-- Making the triggers has locked both tables, so nothing can be queued twice or missed.
INSERT INTO "uncounted_entries" ("guild_id", "id")
SELECT "guild_id", "id" FROM "ledger_entries"
WHERE "account" IN ('wallet', 'escrow')
  AND ("reason" <> ALL ('{stake,buyIn,refund,payout,cashOut,void}') OR "member_id" LIKE 'house-%');
--> statement-breakpoint
INSERT INTO "uncounted_rounds" ("guild_id", "round_id", "member_id", "game", "staked", "net", "at")
SELECT "guild_id", "round_id", "member_id", "game", "staked", "net", "at" FROM "round_players" WHERE "staked" > 0;
