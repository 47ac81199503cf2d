CREATE TABLE "refunds" (
	"round_id" bigint NOT NULL,
	"member_id" text NOT NULL,
	"guild_id" text NOT NULL,
	CONSTRAINT "refunds_round_id_member_id_pk" PRIMARY KEY("round_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "staff_actions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "staff_actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"guild_id" text NOT NULL,
	"actor_id" text,
	"action" text NOT NULL,
	"subject_id" text,
	"target" text,
	"channel_id" text,
	"change" jsonb NOT NULL,
	"note" text,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "staff_actions_guild" ON "staff_actions" USING btree ("guild_id","id");