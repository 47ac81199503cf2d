CREATE SEQUENCE "public"."round_ids" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"transfer_id" uuid NOT NULL,
	"guild_id" text NOT NULL,
	"account" text NOT NULL,
	"member_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"reason" text NOT NULL,
	"actor_id" text,
	"table_id" text,
	"round_id" bigint,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_entries_not_zero" CHECK ("ledger_entries"."amount" <> 0)
);
--> statement-breakpoint
CREATE TABLE "panels" (
	"table_id" text NOT NULL,
	"member_id" text NOT NULL,
	"token" text NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"message_id" text NOT NULL,
	"is_original" boolean NOT NULL,
	"layout" text NOT NULL,
	CONSTRAINT "panels_table_id_member_id_pk" PRIMARY KEY("table_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"interaction_id" text NOT NULL,
	"table_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "receipts_interaction_id_table_id_pk" PRIMARY KEY("interaction_id","table_id")
);
--> statement-breakpoint
CREATE TABLE "round_steps" (
	"round_id" bigint NOT NULL,
	"seq" bigint NOT NULL,
	"actor_id" text,
	"events" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "round_steps_round_id_seq_pk" PRIMARY KEY("round_id","seq")
);
--> statement-breakpoint
CREATE TABLE "rounds" (
	"id" bigint PRIMARY KEY NOT NULL,
	"table_id" text NOT NULL,
	"guild_id" text NOT NULL,
	"game" text NOT NULL,
	"status" text NOT NULL,
	"secret" text NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"ended_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"table_id" text NOT NULL,
	"index" smallint NOT NULL,
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"chips" bigint NOT NULL,
	CONSTRAINT "seats_table_id_index_pk" PRIMARY KEY("table_id","index"),
	CONSTRAINT "seats_one_per_member" UNIQUE("guild_id","member_id","table_id"),
	CONSTRAINT "seats_chips_not_negative" CHECK ("seats"."chips" >= 0)
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"key" text NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "settings_guild_id_channel_id_key_pk" PRIMARY KEY("guild_id","channel_id","key")
);
--> statement-breakpoint
CREATE TABLE "tables" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"home_channel_id" text NOT NULL,
	"game" text NOT NULL,
	"stakes" text NOT NULL,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"close_reason" text,
	"seq" bigint NOT NULL,
	"state" jsonb NOT NULL,
	"state_version" integer NOT NULL,
	"escrow" bigint NOT NULL,
	"clocks" jsonb NOT NULL,
	"round_id" bigint NOT NULL,
	"round_secret" text NOT NULL,
	"message_id" text,
	"is_awake" boolean NOT NULL,
	CONSTRAINT "tables_escrow_not_negative" CHECK ("tables"."escrow" >= 0)
);
--> statement-breakpoint
CREATE TABLE "wallets" (
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"balance" bigint NOT NULL,
	"last_daily_on" date,
	CONSTRAINT "wallets_guild_id_member_id_pk" PRIMARY KEY("guild_id","member_id"),
	CONSTRAINT "wallets_balance_range" CHECK ("wallets"."balance" between 0 and 9007199254740991)
);
--> statement-breakpoint
ALTER TABLE "panels" ADD CONSTRAINT "panels_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "round_steps" ADD CONSTRAINT "round_steps_round_id_rounds_id_fk" FOREIGN KEY ("round_id") REFERENCES "public"."rounds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ledger_entries_wallet" ON "ledger_entries" USING btree ("guild_id","member_id","id") WHERE "ledger_entries"."account" = 'wallet';--> statement-breakpoint
CREATE INDEX "ledger_entries_escrow" ON "ledger_entries" USING btree ("table_id") WHERE "ledger_entries"."account" = 'escrow';--> statement-breakpoint
CREATE INDEX "receipts_at" ON "receipts" USING btree ("at");--> statement-breakpoint
CREATE UNIQUE INDEX "tables_one_per_game" ON "tables" USING btree ("channel_id","game","stakes") WHERE "tables"."status" <> 'closed';--> statement-breakpoint
CREATE INDEX "tables_live" ON "tables" USING btree ("guild_id","home_channel_id") WHERE "tables"."status" <> 'closed';--> statement-breakpoint
CREATE INDEX "tables_awake" ON "tables" USING btree ("id") WHERE "tables"."is_awake";