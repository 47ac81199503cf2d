CREATE TABLE "live_passes" (
	"guild_id" text NOT NULL,
	"member_id" text NOT NULL,
	"table_id" text NOT NULL,
	"link_hash" text NOT NULL,
	"pass_hash" text,
	"locale" text,
	"member" jsonb NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"open_until" timestamp with time zone,
	"showing" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "live_passes_guild_id_member_id_pk" PRIMARY KEY("guild_id","member_id"),
	CONSTRAINT "live_passes_link_hash_unique" UNIQUE("link_hash"),
	CONSTRAINT "live_passes_pass_hash_unique" UNIQUE("pass_hash")
);
--> statement-breakpoint
ALTER TABLE "live_passes" ADD CONSTRAINT "live_passes_table_id_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "live_passes_issued" ON "live_passes" USING btree ("issued_at");--> statement-breakpoint
CREATE INDEX "live_passes_open" ON "live_passes" USING btree ("open_until");