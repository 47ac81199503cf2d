CREATE TABLE "servers" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"locale" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "panels" ADD COLUMN "locale" text;