CREATE TABLE "api_answers" (
	"guild_id" text NOT NULL,
	"key" text NOT NULL,
	"member_id" text,
	"request" text,
	"answer" jsonb,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "api_answers_guild_id_key_pk" PRIMARY KEY("guild_id","key")
);
--> statement-breakpoint
CREATE TABLE "api_reasons" (
	"entry_id" bigint PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"reason" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "api_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"name" text NOT NULL,
	"access" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"used_at" timestamp with time zone,
	CONSTRAINT "api_tokens_name" UNIQUE("guild_id","name")
);
--> statement-breakpoint
CREATE INDEX "api_answers_member" ON "api_answers" USING btree ("guild_id","member_id");--> statement-breakpoint
CREATE INDEX "api_answers_at" ON "api_answers" USING btree ("at");