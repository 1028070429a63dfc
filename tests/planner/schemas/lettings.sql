CREATE TABLE buildings (id serial PRIMARY KEY, name text NOT NULL, address text, year_built int);
CREATE TABLE units (id serial PRIMARY KEY, unit_number text NOT NULL, building_id int NOT NULL REFERENCES buildings, bedrooms int, monthly_rent numeric, status text CHECK (status IN ('vacant','let')));
CREATE TABLE tenants (id serial PRIMARY KEY, full_name text NOT NULL, email text, phone text, date_of_birth date);
CREATE TABLE leases (id serial PRIMARY KEY, unit_id int NOT NULL REFERENCES units, tenant_id int NOT NULL REFERENCES tenants, start_date date NOT NULL, end_date date NOT NULL, deposit numeric);
CREATE TABLE rent_payments (id serial PRIMARY KEY, lease_id int NOT NULL REFERENCES leases, paid_on date NOT NULL, amount numeric NOT NULL, method text CHECK (method IN ('card','bank')));
CREATE TABLE contractors (id serial PRIMARY KEY, full_name text NOT NULL, phone text, hourly_rate numeric);
CREATE TABLE work_orders (id serial PRIMARY KEY, unit_id int NOT NULL REFERENCES units, contractor_id int REFERENCES contractors, status text, priority text, scheduled_date date, cost numeric);
