CREATE TABLE "house_days" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"counted_on" date NOT NULL,
	"net" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "meters" (
	"guild_id" text NOT NULL,
	"tier" text NOT NULL,
	"balance" bigint NOT NULL,
	CONSTRAINT "meters_guild_id_tier_pk" PRIMARY KEY("guild_id","tier"),
	CONSTRAINT "meters_not_negative" CHECK ("meters"."balance" >= 0)
);
--> statement-breakpoint
CREATE TABLE "round_players" (
	"round_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"guild_id" text NOT NULL,
	"game" text NOT NULL,
	"staked" bigint NOT NULL,
	"net" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "round_players_round_id_member_id_pk" PRIMARY KEY("round_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"guild_id" text NOT NULL,
	"kind" text NOT NULL,
	"channel_id" text NOT NULL,
	"until" timestamp with time zone,
	CONSTRAINT "orders_guild_id_kind_channel_id_pk" PRIMARY KEY("guild_id","kind","channel_id")
);
--> statement-breakpoint
CREATE TABLE "claims" (
	"interaction_id" text PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "outbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"guild_id" text NOT NULL,
	"table_id" text NOT NULL,
	"round_id" bigint NOT NULL,
	"topic" text NOT NULL,
	"body" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "other_id" text;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "tier" text;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "game" text;--> statement-breakpoint
ALTER TABLE "rounds" ADD COLUMN "commitment" text;--> statement-breakpoint
ALTER TABLE "rounds" ADD COLUMN "entropy" jsonb;--> statement-breakpoint
ALTER TABLE "tables" ADD COLUMN "draws" jsonb;--> statement-breakpoint
ALTER TABLE "tables" ADD COLUMN "due_at" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "username" text;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "seed" text;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "wants_alerts" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "is_frozen" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "break_until" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "loss_limit" bigint;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "next_loss_limit" bigint;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "next_loss_limit_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "counted_on" date;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "day_net" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "wallets" ADD COLUMN "day_given" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "round_players_member" ON "round_players" USING btree ("guild_id","member_id","at");--> statement-breakpoint
-- Rounds that ended before there was a row for each player in them.
INSERT INTO "round_players" ("round_id", "member_id", "guild_id", "game", "staked", "net", "at")
SELECT r."id", e."member_id", r."guild_id", r."game",
  CASE WHEN r."status" = 'void' THEN 0
    ELSE coalesce(sum(e."amount") FILTER (WHERE e."reason" IN ('stake', 'refund')), 0) END,
  coalesce(sum(e."amount") FILTER (WHERE e."reason" IN ('loss', 'win')), 0),
  r."ended_at"
FROM "rounds" r JOIN "ledger_entries" e ON e."round_id" = r."id" AND e."account" = 'escrow'
WHERE r."ended_at" IS NOT NULL
GROUP BY r."id", e."member_id"
HAVING bool_or(e."reason" IN ('loss', 'win', 'void'));--> statement-breakpoint
ALTER TABLE "ledger_entries" DISABLE TRIGGER "ledger_entries_append_only";--> statement-breakpoint
UPDATE "ledger_entries" SET "game" = t."game" FROM "tables" t WHERE t."id" = "ledger_entries"."table_id";--> statement-breakpoint
ALTER TABLE "ledger_entries" ENABLE TRIGGER "ledger_entries_append_only";
