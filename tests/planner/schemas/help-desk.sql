CREATE TABLE organizations (id serial PRIMARY KEY, name text NOT NULL, plan text CHECK (plan IN ('free','team','business')), seat_limit int, created_at timestamp);
CREATE TABLE teams (id serial PRIMARY KEY, name text NOT NULL);
CREATE TABLE users (id serial PRIMARY KEY, full_name text NOT NULL, email text NOT NULL, organization_id int NOT NULL REFERENCES organizations, locale text CHECK (locale IN ('en','de','fr')), is_active boolean, sign_in_count int, created_at timestamp);
CREATE TABLE agents (id serial PRIMARY KEY, full_name text NOT NULL, phone text, team_id int REFERENCES teams, hourly_rate numeric);
CREATE TABLE tickets (id serial PRIMARY KEY, reference text NOT NULL, requester_id int NOT NULL REFERENCES users, assignee_id int REFERENCES agents, status text CHECK (status IN ('open','pending','solved')), priority text, channel text CHECK (channel IN ('mail','chat')), due_on date, created_at timestamp NOT NULL);
CREATE TABLE comments (id serial PRIMARY KEY, ticket_id int NOT NULL REFERENCES tickets, author_id int NOT NULL REFERENCES users, body text NOT NULL, created_at timestamp NOT NULL);
CREATE TABLE time_entries (id serial PRIMARY KEY, ticket_id int NOT NULL REFERENCES tickets, agent_id int NOT NULL REFERENCES agents, hours numeric NOT NULL, spent_on date NOT NULL);
CREATE TABLE subscriptions (id serial PRIMARY KEY, organization_id int NOT NULL REFERENCES organizations, status text, price numeric, renewal_date date);
CREATE TABLE audit_logs (id serial PRIMARY KEY, user_id int NOT NULL REFERENCES users, action text CHECK (action IN ('login','export')), logged_at timestamp);
