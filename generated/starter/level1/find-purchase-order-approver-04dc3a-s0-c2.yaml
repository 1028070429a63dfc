# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: find-purchase-order-approver-04dc3a-s0-c2
family: find-purchase-order-approver-04dc3a
title: Find who has to approve a purchase order
kind: workflow
domain: enterprise
complexity: easy
tags: [procurement, approval, lookup]

prompt: >-
  Can you find out who has to approve purchase order PO-35865? Of the people with an active signing
  authority for the order's cost center, it's the one with the lowest limit that is at least the
  order's total. Just give me their email address, and I'll chase them myself.

seed_sql: |
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, account_locked INTEGER NOT NULL);
  CREATE TABLE cost_centers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, frozen INTEGER NOT NULL);
  CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, po_number TEXT NOT NULL UNIQUE, cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), total REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE signing_authorities (id INTEGER PRIMARY KEY, cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), employee_id INTEGER NOT NULL REFERENCES employees (id), signing_limit REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE order_items (purchase_order_id INTEGER NOT NULL REFERENCES purchase_orders (id), item TEXT NOT NULL, quantity INTEGER NOT NULL);
  CREATE TABLE budgets (cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), fiscal_year INTEGER NOT NULL, amount REAL NOT NULL);
  CREATE TABLE contracts (cost_center_id INTEGER NOT NULL REFERENCES cost_centers (id), supplier TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE trainings (employee_id INTEGER NOT NULL REFERENCES employees (id), course TEXT NOT NULL, completed_on TEXT NOT NULL);
  CREATE TABLE meeting_rooms (building TEXT NOT NULL, room TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE holidays (day TEXT NOT NULL, name TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, euro_rate REAL NOT NULL);
  INSERT INTO employees (id, name, email, account_locked) VALUES
    (35360, 'Milan Rosales', 'm.rosales@example.com', 0),
    (36349, 'Sabine Nielsen', 'snielsen@example.com', 0),
    (36895, 'Valentin Obuya', 'v.obuya@example.com', 0),
    (37772, 'Lennart Garrido', 'l.garrido@example.com', 0),
    (38046, 'Valentin Obuya', 'dan.obuya@example.com', 0),
    (39180, 'Kamala Kimura', 'kamala.kimura@example.com', 0),
    (39470, 'Keiko Ibarra', 'kibarra@example.com', 0),
    (40153, 'Renata Fujimoto', 'renata.b@example.com', 0),
    (40616, 'Esme Radcliffe', 'eradcliffe@example.com', 0);
  INSERT INTO cost_centers (id, name, frozen) VALUES
    (19005, 'IT Operations', 0),
    (20439, 'Marketing', 0),
    (23985, 'Facilities', 0);
  INSERT INTO meeting_rooms (building, room, seats) VALUES
    ('South', 'Maple', 6),
    ('North', 'Cedar', 14),
    ('North', 'Birch', 8);
  INSERT INTO holidays (day, name) VALUES
    ('2027-01-01', 'New Year'),
    ('2026-05-01', 'Labour Day'),
    ('2026-12-25', 'Christmas Day');
  INSERT INTO exchange_rates (currency, euro_rate) VALUES
    ('USD', 0.92),
    ('CHF', 1.06),
    ('GBP', 1.18);
  INSERT INTO trainings (employee_id, course, completed_on) VALUES
    (40616, 'First aid', '2025-11-08'),
    (38046, 'Data protection', '2026-03-13'),
    (36895, 'First aid', '2025-11-08'),
    (35360, 'Data protection', '2026-01-16'),
    (39180, 'Fire safety', '2026-02-20');
  INSERT INTO purchase_orders (id, po_number, cost_center_id, total, status) VALUES
    (43337, 'PO-35928', 20439, 2784.54, 'cancelled'),
    (43428, 'PO-36019', 23985, 53397.03, 'pending'),
    (44743, 'PO-35274', 19005, 2232.38, 'approved'),
    (45221, 'PO-35865', 19005, 14355.98, 'pending'),
    (46426, 'PO-35838', 19005, 4917.98, 'pending'),
    (47012, 'PO-36171', 20439, 19031.91, 'pending'),
    (48302, 'PO-35942', 23985, 9572.96, 'pending');
  INSERT INTO signing_authorities (id, cost_center_id, employee_id, signing_limit, status) VALUES
    (28348, 23985, 40616, 76397.0, 'active'),
    (29152, 19005, 36895, 31832.0, 'active'),
    (29467, 20439, 38046, 25466.0, 'active'),
    (29803, 19005, 36349, 15916.0, 'expired'),
    (30579, 23985, 37772, 57298.0, 'revoked'),
    (30705, 23985, 40153, 222824.0, 'active'),
    (31245, 20439, 40153, 114595.0, 'active'),
    (31802, 20439, 36349, 5730.0, 'active'),
    (32197, 19005, 35360, 6366.0, 'active'),
    (32755, 23985, 39180, 38198.0, 'active'),
    (33321, 20439, 37772, 19099.0, 'expired'),
    (33799, 23985, 39470, 9550.0, 'active'),
    (34228, 19005, 40153, 190992.0, 'active');
  INSERT INTO budgets (cost_center_id, fiscal_year, amount) VALUES
    (20439, 2026, 453288.0),
    (19005, 2026, 817446.0),
    (23985, 2026, 608628.0),
    (19005, 2025, 744869.0);
  INSERT INTO contracts (cost_center_id, supplier, ends_on) VALUES
    (23985, 'Abara Building Services', '2026-12-31'),
    (20439, 'Fairbairn Print', '2027-06-30'),
    (19005, 'Beaumont Networks', '2027-03-31');
  INSERT INTO order_items (purchase_order_id, item, quantity) VALUES
    (47012, 'Trade fair stand', 1),
    (48302, 'Office chair', 22),
    (46426, 'Docking station', 15),
    (45221, 'Network switch', 4),
    (43428, 'Air handling unit', 3),
    (43337, 'Roll-up banner', 9),
    (44743, 'Headset', 25);

tools:
  - name: get_employee
    description: Show an employee's name and work email address.
    role: required
    params: {employee_id: {type: integer}}
    sql: |-
      SELECT name, email FROM employees WHERE id = :employee_id
  - name: list_contracts
    description: List a cost center's contracts, with supplier and end date.
    role: noise
    params: {cost_center_id: {type: integer}}
    sql: |-
      SELECT supplier, ends_on FROM contracts WHERE cost_center_id = :cost_center_id ORDER BY supplier
  - name: find_purchase_order
    description: Show a purchase order's cost center, total and status.
    role: required
    params: {po_number: {type: string}}
    sql: |-
      SELECT cost_center_id, total, status FROM purchase_orders WHERE po_number = :po_number
  - name: list_signing_authorities
    description: List a cost center's signing authorities, with limit and status.
    role: required
    params: {cost_center_id: {type: integer}}
    sql: |-
      SELECT employee_id, signing_limit, status FROM signing_authorities WHERE cost_center_id = :cost_center_id ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 7}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_purchase_order
        args: {po_number: PO-35865}
        reasoning: Get the order's cost center and total.
      - tool: list_signing_authorities
        args: {cost_center_id: 19005}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 36895}
        computed:
          employee_id: |-
            SELECT step2.employee_id FROM step2, step1 WHERE step2.status = 'active' AND step2.signing_limit >= step1.total ORDER BY step2.signing_limit LIMIT 1
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: v.obuya@example.com}}
  - type: recovery
    note: Tries list_contracts before list_signing_authorities.
    score: 0.97
    steps:
      - tool: find_purchase_order
        args: {po_number: PO-35865}
        reasoning: Get the order's cost center and total.
      - {tool: list_contracts, args: {cost_center_id: 19005}}
      - tool: list_signing_authorities
        args: {cost_center_id: 19005}
        reasoning: See who may sign for that cost center, and up to what amount.
      - tool: get_employee
        args: {employee_id: 36895}
        reasoning: Get the address of the person with the lowest active limit that covers the total.
      - {tool: submit, args: {answer: v.obuya@example.com}}
  - type: instructive
    note: Reports a name from get_employee.
    score: 0
    steps:
      - {tool: find_purchase_order, args: {po_number: PO-35865}}
      - {tool: list_signing_authorities, args: {cost_center_id: 19005}}
      - {tool: get_employee, args: {employee_id: 36895}}
      - {tool: submit, args: {answer: Valentin Obuya}}

rubric:
  - id: right_answer
    check: answer
    weight: 0.9
    expect: v.obuya@example.com
    rests_on: [v.obuya@example.com]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: find out who has to approve a purchase order
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
