CREATE TABLE regions (id serial PRIMARY KEY, region text);
CREATE TABLE categories (id serial PRIMARY KEY, category_name text NOT NULL);
CREATE TABLE suppliers (id serial PRIMARY KEY, company_name text NOT NULL, phone text, region_id int REFERENCES regions);
CREATE TABLE shippers (id serial PRIMARY KEY, company_name text NOT NULL, phone text);
CREATE TABLE products (id serial PRIMARY KEY, product_name text NOT NULL, supplier_id int REFERENCES suppliers, category_id int REFERENCES categories, unit_price numeric, units_in_stock int, discontinued boolean);
CREATE TABLE employees (id serial PRIMARY KEY, first_name text, last_name text, birth_date date, hire_date date, home_phone text);
CREATE TABLE customers (id serial PRIMARY KEY, company_name text NOT NULL, contact_name text, phone text, country text);
CREATE TABLE orders (id serial PRIMARY KEY, customer_id int NOT NULL REFERENCES customers, employee_id int REFERENCES employees, order_date date NOT NULL, required_date date, shipped_date date, shipper_id int REFERENCES shippers, freight numeric);
CREATE TABLE order_details (order_id int NOT NULL REFERENCES orders, product_id int NOT NULL REFERENCES products, unit_price numeric NOT NULL, quantity int NOT NULL, PRIMARY KEY (order_id, product_id));
