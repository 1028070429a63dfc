# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: find-purchase-order-approver-04dc3a
complexity: easy

provenance:
  scenario: find out who has to approve a purchase order
  model: model-written
  prompt_version: fabd0571

name: find-purchase-order-approver
title: Find who has to approve a purchase order
domain: enterprise
tags: [procurement, approval, lookup]

seed_sql: |-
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
  INSERT INTO employees VALUES (101, 'Maya Lindqvist', 'm.lindqvist@example.com', 0), (102, 'Daniel Okafor', 'd.okafor@example.com', 0), (103, 'Priya Raman', 'priya.raman@example.com', 0), (104, 'Tomas Novak', 'tnovak@example.com', 0), (105, 'Daniel Okafor', 'dan.okafor@example.com', 0), (106, 'Helen Marsh', 'hmarsh@example.com', 0), (107, 'Yusuf Demir', 'y.demir@example.com', 0), (108, 'Clara Benedetti', 'clara.b@example.com', 0), (109, 'Owen Fraser', 'ofraser@example.com', 0);
  INSERT INTO cost_centers VALUES (201, 'IT Operations', 0), (202, 'Facilities', 0), (203, 'Marketing', 0);
  INSERT INTO purchase_orders VALUES (301, 'PO-77458', 201, 3862.45, 'pending'), (302, 'PO-77485', 201, 11274.8, 'pending'), (303, 'PO-77562', 202, 7518.35, 'pending'), (304, 'PO-77639', 202, 41936.6, 'pending'), (305, 'PO-77791', 203, 14947.15, 'pending'), (306, 'PO-77548', 203, 2186.9, 'cancelled'), (307, 'PO-76894', 201, 1753.25, 'approved');
  INSERT INTO signing_authorities VALUES (401, 201, 102, 25000, 'active'), (402, 201, 106, 12500, 'expired'), (403, 201, 101, 5000, 'active'), (404, 201, 108, 150000, 'active'), (405, 202, 104, 60000, 'active'), (406, 202, 109, 7500, 'active'), (407, 202, 107, 45000, 'revoked'), (408, 202, 103, 30000, 'active'), (409, 202, 108, 175000, 'active'), (410, 203, 108, 90000, 'active'), (411, 203, 106, 4500, 'active'), (412, 203, 107, 15000, 'expired'), (413, 203, 105, 20000, 'active');
  INSERT INTO order_items VALUES (301, 'Docking station', 15), (302, 'Network switch', 4), (303, 'Office chair', 22), (304, 'Air handling unit', 3), (305, 'Trade fair stand', 1), (306, 'Roll-up banner', 9), (307, 'Headset', 25);
  INSERT INTO budgets VALUES (201, 2024, 585000), (201, 2025, 642000), (202, 2025, 478000), (203, 2025, 356000);
  INSERT INTO contracts VALUES (201, 'Brightline Networks', '2026-03-31'), (202, 'Alder Building Services', '2025-12-31'), (203, 'Foxglove Print', '2026-06-30');
  INSERT INTO trainings VALUES (101, 'Data protection', '2025-01-16'), (102, 'First aid', '2024-11-08'), (103, 'Fire safety', '2025-02-20'), (104, 'First aid', '2024-11-08'), (105, 'Data protection', '2025-03-13');
  INSERT INTO meeting_rooms VALUES ('North', 'Birch', 8), ('North', 'Cedar', 14), ('South', 'Maple', 6);
  INSERT INTO holidays VALUES ('2025-05-01', 'Labour Day'), ('2025-12-25', 'Christmas Day'), ('2026-01-01', 'New Year');
  INSERT INTO exchange_rates VALUES ('USD', 0.92), ('GBP', 1.18), ('CHF', 1.06);

tools:
  - name: find_purchase_order
    description: Show a purchase order's cost center, total and status.
    params:
      - {name: po_number, type: string}
    sql: |-
      SELECT cost_center_id, total, status FROM purchase_orders WHERE po_number = :po_number
  - name: list_signing_authorities
    description: List a cost center's signing authorities, with limit and status.
    params:
      - {name: cost_center_id, type: integer}
    sql: |-
      SELECT employee_id, signing_limit, status FROM signing_authorities WHERE cost_center_id = :cost_center_id ORDER BY id
  - name: get_employee
    description: Show an employee's name and work email address.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT name, email FROM employees WHERE id = :employee_id

distractors:
  - name: list_order_items
    description: List a purchase order's items and their quantities.
    params:
      - {name: po_number, type: string}
    sql: |-
      SELECT i.item, i.quantity FROM order_items i JOIN purchase_orders p ON p.id = i.purchase_order_id WHERE p.po_number = :po_number ORDER BY i.item
  - name: list_budgets
    description: List a cost center's budgets, with fiscal year and amount.
    params:
      - {name: cost_center_id, type: integer}
    sql: |-
      SELECT fiscal_year, amount FROM budgets WHERE cost_center_id = :cost_center_id ORDER BY fiscal_year
  - name: list_contracts
    description: List a cost center's contracts, with supplier and end date.
    params:
      - {name: cost_center_id, type: integer}
    sql: |-
      SELECT supplier, ends_on FROM contracts WHERE cost_center_id = :cost_center_id ORDER BY supplier
  - name: list_trainings
    description: List the training courses an employee has completed.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT course, completed_on FROM trainings WHERE employee_id = :employee_id ORDER BY completed_on
  - name: cancel_purchase_order
    description: Cancel a purchase order by its order number.
    params:
      - {name: po_number, type: string}
    sql: |-
      UPDATE purchase_orders SET status = 'cancelled' WHERE po_number = :po_number
  - name: freeze_cost_center
    description: Freeze all new spending charged to a cost center.
    params:
      - {name: cost_center_id, type: integer}
    sql: |-
      UPDATE cost_centers SET frozen = 1 WHERE id = :cost_center_id
  - name: lock_employee_account
    description: Lock an employee's account in the purchasing system.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      UPDATE employees SET account_locked = 1 WHERE id = :employee_id
  - name: list_meeting_rooms
    description: List a building's meeting rooms and their seat counts.
    params:
      - {name: building, type: string}
    sql: |-
      SELECT room, seats FROM meeting_rooms WHERE building = :building ORDER BY room
  - name: list_holidays
    description: List the company's holidays, with their names and dates.
    sql: |-
      SELECT day, name FROM holidays ORDER BY day
  - name: get_exchange_rate
    description: Show the company's booking rate for a currency in euros.
    params:
      - {name: currency, type: string, description: Three-letter currency code.}
    sql: |-
      SELECT euro_rate FROM exchange_rates WHERE currency = :currency

cases_sql: |-
  SELECT p.po_number, e.email AS approver_email FROM purchase_orders p JOIN signing_authorities a ON a.cost_center_id = p.cost_center_id AND a.status = 'active' AND a.signing_limit = (SELECT MIN(x.signing_limit) FROM signing_authorities x WHERE x.cost_center_id = p.cost_center_id AND x.status = 'active' AND x.signing_limit >= p.total) JOIN employees e ON e.id = a.employee_id WHERE p.status = 'pending' ORDER BY p.po_number

request: >-
  Can you find out who has to approve purchase order {po_number}? Of the people with an active
  signing authority for the order's cost center, it's the one with the lowest limit that is at least
  the order's total. Just give me their email address, and I'll chase them myself.

steps:
  - tool: find_purchase_order
    args:
      - {name: po_number, source: slot, value: po_number}
    reasoning: Get the order's cost center and total.
  - tool: list_signing_authorities
    args:
      - {name: cost_center_id, source: cell, value: step1.cost_center_id}
    reasoning: See who may sign for that cost center, and up to what amount.
  - tool: get_employee
    args:
      - name: employee_id
        source: query
        value: >-
          SELECT step2.employee_id FROM step2, step1 WHERE step2.status = 'active' AND
          step2.signing_limit >= step1.total ORDER BY step2.signing_limit LIMIT 1
    reasoning: Get the address of the person with the lowest active limit that covers the total.

answer:
  source: cell
  value: step3.email
  expect_sql: |-
    SELECT :approver_email

vary:
  people: [employees.name]
  firms: [contracts.supplier]
  codes: [purchase_orders.po_number]
  amounts: [purchase_orders.total, signing_authorities.signing_limit, budgets.amount]
  dates: years
  shuffle:
    - employees
    - cost_centers
    - purchase_orders
    - signing_authorities
    - order_items
    - budgets
    - contracts
    - trainings
    - meeting_rooms
    - holidays
    - exchange_rates
