# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: dispute-duplicate-card-charge-1dd946
complexity: medium

provenance:
  scenario: dispute a duplicate card charge
  model: model-written
  prompt_version: d9ab5d73

name: dispute-duplicate-card-charge
title: Dispute what is still owed on a duplicate card charge
domain: finance
tags: [cards, disputes, refunds]

seed_sql: |-
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE cards (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), last_four TEXT NOT NULL, kind TEXT NOT NULL, frozen INTEGER NOT NULL);
  CREATE TABLE charges (id INTEGER PRIMARY KEY, card_id INTEGER NOT NULL REFERENCES cards (id), merchant TEXT NOT NULL, day TEXT NOT NULL, charge_time TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE refunds (id INTEGER PRIMARY KEY, charge_id INTEGER NOT NULL REFERENCES charges (id), day TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE disputes (id INTEGER PRIMARY KEY, charge_id INTEGER NOT NULL REFERENCES charges (id), amount REAL NOT NULL, reason TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE messages (customer_id INTEGER NOT NULL REFERENCES customers (id), body TEXT NOT NULL);
  CREATE TABLE loan_applications (email TEXT NOT NULL, product TEXT NOT NULL, stage TEXT NOT NULL);
  CREATE TABLE savings_accounts (customer_id INTEGER NOT NULL REFERENCES customers (id), label TEXT NOT NULL, balance REAL NOT NULL);
  CREATE TABLE travel_notices (card_id INTEGER NOT NULL REFERENCES cards (id), country TEXT NOT NULL, starts_on TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE rewards (charge_id INTEGER NOT NULL REFERENCES charges (id), program TEXT NOT NULL, points INTEGER NOT NULL);
  CREATE TABLE installment_plans (charge_id INTEGER NOT NULL REFERENCES charges (id), amount REAL NOT NULL);
  CREATE TABLE branches (city TEXT NOT NULL, address TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE exchange_rates (currency TEXT NOT NULL, usd_rate REAL NOT NULL);
  CREATE TABLE bank_holidays (day TEXT NOT NULL, name TEXT NOT NULL);
  INSERT INTO customers VALUES (101, 'Maya Okafor', 'maya.okafor@example.com', 1), (102, 'Maya Okafor', 'm.okafor@example.org', 1), (103, 'Daniel Reyes', 'daniel.reyes@example.com', 1), (104, 'Ingrid Solberg', 'ingrid.solberg@example.net', 1), (105, 'Kenji Mori', 'kenji.mori@example.com', 1);
  INSERT INTO cards VALUES (201, 101, '4821', 'credit', 0), (202, 101, '7356', 'debit', 0), (203, 102, '9164', 'debit', 0), (204, 102, '5530', 'credit', 0), (205, 103, '6078', 'credit', 0), (206, 103, '3419', 'debit', 0), (207, 104, '8842', 'debit', 0), (208, 104, '2693', 'credit', 0), (209, 105, '1587', 'credit', 0), (210, 105, '7905', 'debit', 0);
  INSERT INTO charges VALUES (301, 201, 'Harbor Outfitters', '2025-03-04', '14:12', 86.45, 'posted'), (302, 201, 'Harbor Outfitters', '2025-03-04', '14:15', 86.45, 'posted'), (303, 201, 'Harbor Outfitters', '2025-03-04', '17:40', 23.18, 'posted'), (304, 201, 'Harbor Outfitters', '2025-02-18', '18:05', 86.45, 'posted'), (305, 202, 'Harbor Outfitters', '2025-03-04', '15:31', 41.72, 'posted'), (306, 204, 'Linden Grocers', '2025-03-08', '10:27', 132.84, 'posted'), (307, 204, 'Linden Grocers', '2025-03-08', '10:24', 132.84, 'posted'), (308, 204, 'Linden Grocers', '2025-03-08', '10:33', 132.84, 'declined'), (309, 204, 'Corner Pharmacy', '2025-03-08', '11:52', 17.39, 'posted'), (310, 203, 'Linden Grocers', '2025-03-06', '16:44', 58.91, 'posted'), (311, 205, 'Summit Auto Care', '2025-03-11', '08:46', 478.63, 'declined'), (312, 205, 'Summit Auto Care', '2025-03-11', '08:49', 478.63, 'posted'), (313, 205, 'Summit Auto Care', '2025-03-11', '08:53', 478.63, 'posted'), (314, 205, 'Summit Auto Care', '2025-03-11', '16:21', 34.57, 'posted'), (315, 206, 'Metro Fuel', '2025-03-11', '17:02', 52.26, 'posted'), (316, 208, 'Bellweather Hotel', '2025-03-15', '11:08', 264.37, 'posted'), (317, 208, 'Bellweather Hotel', '2025-03-15', '07:35', 28.66, 'posted'), (318, 208, 'Bellweather Hotel', '2025-03-15', '11:03', 264.37, 'posted'), (319, 208, 'Bellweather Hotel', '2025-03-15', '11:19', 264.37, 'voided'), (320, 207, 'Bellweather Hotel', '2025-03-14', '20:47', 63.14, 'posted'), (321, 210, 'Juniper Books', '2025-03-19', '13:36', 71.93, 'posted'), (322, 210, 'Juniper Books', '2025-03-19', '13:38', 71.93, 'posted'), (323, 210, 'Juniper Cafe', '2025-03-19', '13:57', 14.28, 'posted'), (324, 210, 'Juniper Books', '2025-03-26', '15:11', 71.93, 'posted'), (325, 209, 'Juniper Books', '2025-03-19', '18:22', 39.54, 'posted');
  INSERT INTO refunds VALUES (401, 302, '2025-03-06', 18.27, 'settled'), (402, 302, '2025-03-07', 31.55, 'failed'), (403, 303, '2025-03-09', 6.42, 'settled'), (404, 306, '2025-03-10', 21.36, 'settled'), (405, 306, '2025-03-12', 9.79, 'settled'), (406, 313, '2025-03-13', 145.88, 'cancelled'), (407, 313, '2025-03-14', 92.41, 'settled'), (408, 312, '2025-03-17', 15.73, 'settled'), (409, 316, '2025-03-17', 44.62, 'settled'), (410, 316, '2025-03-18', 77.49, 'failed'), (411, 316, '2025-03-20', 26.83, 'settled'), (412, 322, '2025-03-21', 16.58, 'settled'), (413, 322, '2025-03-22', 22.47, 'cancelled'), (414, 324, '2025-03-28', 11.31, 'settled');
  INSERT INTO disputes VALUES (501, 310, 58.91, 'not_received', 'closed');
  INSERT INTO loan_applications VALUES ('maya.okafor@example.com', 'Auto loan', 'under review'), ('daniel.reyes@example.com', 'Personal loan', 'approved'), ('kenji.mori@example.com', 'Mortgage', 'withdrawn');
  INSERT INTO savings_accounts VALUES (101, 'Rainy day', 2940.16), (102, 'Vacation', 1375.52), (103, 'College fund', 8216.09), (104, 'New kitchen', 5688.71), (105, 'Down payment', 19432.85);
  INSERT INTO travel_notices VALUES (201, 'Portugal', '2025-06-02', '2025-06-16'), (205, 'Mexico', '2025-04-12', '2025-04-21'), (208, 'Norway', '2025-07-05', '2025-07-27');
  INSERT INTO rewards VALUES (302, 'Everyday Points', 86), (306, 'Everyday Points', 132), (313, 'Road Miles', 957), (316, 'Travel Plus', 793);
  INSERT INTO branches VALUES ('Portland', '48 Alder Street', 'Mon-Fri 09:00-17:00'), ('Denver', '75 Larimer Street', 'Mon-Sat 09:30-16:30');
  INSERT INTO exchange_rates VALUES ('EUR', 1.083), ('GBP', 1.294), ('CAD', 0.697);
  INSERT INTO bank_holidays VALUES ('2025-05-26', 'Memorial Day'), ('2025-07-04', 'Independence Day'), ('2025-09-01', 'Labor Day');

tools:
  - name: find_customer
    description: Find a customer by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_cards
    description: List a customer's cards, with their last four digits.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS card_id, last_four, kind FROM cards WHERE customer_id = :customer_id ORDER BY id
  - name: list_charges
    description: List the charges on a card, with their time, amount and status.
    params:
      - {name: card_id, type: integer}
    sql: |-
      SELECT id AS charge_id, merchant, day, charge_time, amount, status FROM charges WHERE card_id = :card_id ORDER BY day, charge_time
  - name: list_refunds
    description: List the merchant's refunds on a charge, with their status.
    params:
      - {name: charge_id, type: integer}
    sql: |-
      SELECT id AS refund_id, day, amount, status FROM refunds WHERE charge_id = :charge_id ORDER BY day
  - name: open_duplicate_dispute
    description: Open a dispute for an amount of a charge that was billed twice.
    params:
      - {name: charge_id, type: integer}
      - {name: amount, type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO disputes (charge_id, amount, reason, status) VALUES (:charge_id, ROUND(:amount, 2), 'duplicate', 'open')
  - name: message_customer
    description: Send a customer a message.
    params:
      - {name: customer_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)

distractors:
  - name: find_loan_applications
    description: Find loan applications by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT product, stage FROM loan_applications WHERE email = :email ORDER BY product
  - name: list_savings_accounts
    description: List a customer's savings accounts, with their balances.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT label, balance FROM savings_accounts WHERE customer_id = :customer_id ORDER BY label
  - name: list_travel_notices
    description: List the travel notices on a card, with their country and dates.
    params:
      - {name: card_id, type: integer}
    sql: |-
      SELECT country, starts_on, ends_on FROM travel_notices WHERE card_id = :card_id ORDER BY starts_on
  - name: list_rewards
    description: List the reward points earned on a charge, with their program.
    params:
      - {name: charge_id, type: integer}
    sql: |-
      SELECT program, points FROM rewards WHERE charge_id = :charge_id ORDER BY program
  - name: freeze_card
    description: Freeze a card so that it cannot be used for payments.
    params:
      - {name: card_id, type: integer}
    sql: |-
      UPDATE cards SET frozen = 1 WHERE id = :card_id
  - name: suspend_customer
    description: Suspend a customer's access to online banking.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: open_installment_plan
    description: Open a plan to pay off an amount of a charge month by month.
    params:
      - {name: charge_id, type: integer}
      - {name: amount, type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO installment_plans VALUES (:charge_id, ROUND(:amount, 2))
  - name: list_branches
    description: List the branches in a city, with their opening hours.
    params:
      - {name: city, type: string}
    sql: |-
      SELECT address, hours FROM branches WHERE city = :city ORDER BY address
  - name: get_exchange_rate
    description: Show the rate of a foreign currency against the dollar.
    params:
      - {name: currency, type: string, description: A three-letter code.}
    sql: |-
      SELECT currency, usd_rate FROM exchange_rates WHERE currency = :currency
  - name: list_bank_holidays
    description: List the holidays on which the bank is closed.
    sql: |-
      SELECT day, name FROM bank_holidays ORDER BY day

cases_sql: |-
  SELECT u.email, u.id AS customer_id, c.last_four, b.merchant, b.day, b.id AS charge_id, ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM refunds r WHERE r.charge_id = b.id AND r.status = 'settled'), 2) AS disputed FROM charges a JOIN charges b ON b.card_id = a.card_id AND b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time JOIN cards c ON c.id = b.card_id JOIN customers u ON u.id = c.customer_id WHERE a.status = 'posted' AND b.status = 'posted' ORDER BY b.id

request: >-
  {email} says {merchant} billed them twice for one purchase on {day}, on the card ending in
  {last_four}. Of the two posted charges for the same amount, the later one is the duplicate. Please
  open a dispute on it for its amount less any settled refunds on that same charge, and tell me how
  much you disputed. Just the amount, to the cent. A quick message to the customer would be nice,
  but isn't essential.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_cards
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: last_four, source: slot, value: last_four}
    reasoning: Find the card that ends in those digits.
  - tool: list_charges
    args:
      - {name: card_id, source: cell, value: step2.card_id}
    reasoning: Look for the two posted charges of the same amount from that merchant on that day.
  - tool: list_refunds
    args:
      - name: charge_id
        source: query
        value: >-
          SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day
          AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = :merchant AND
          b.day = :day AND a.status = 'posted' AND b.status = 'posted'
    reasoning: See what has already been refunded on the later charge.
  - tool: open_duplicate_dispute
    args:
      - name: charge_id
        source: query
        value: >-
          SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day
          AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = :merchant AND
          b.day = :day AND a.status = 'posted' AND b.status = 'posted'
      - name: amount
        source: query
        value: >-
          SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status =
          'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND
          b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = :merchant AND
          b.day = :day AND a.status = 'posted' AND b.status = 'posted'
    reasoning: Dispute the duplicate, less its settled refunds.
  - tool: message_customer
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
      - name: body
        source: literal
        value: We have opened a dispute for the duplicate charge on your card.
    optional: true
    reasoning: Let them know.

goals:
  - id: disputed
    sql: |-
      SELECT charge_id, ROUND(amount, 2), reason, status FROM disputes WHERE charge_id = :charge_id
    expect_sql: |-
      SELECT :charge_id, :disputed, 'duplicate', 'open'
  - id: told
    sql: |-
      SELECT customer_id FROM messages
    expect_sql: |-
      SELECT :customer_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status =
    'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND
    b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = :merchant AND b.day =
    :day AND a.status = 'posted' AND b.status = 'posted'
  expect_sql: |-
    SELECT :disputed

vary:
  people: [customers.name]
  firms: [charges.merchant]
  amounts: [charges.amount, refunds.amount, disputes.amount, savings_accounts.balance]
  dates: weeks
  shuffle:
    - customers
    - cards
    - charges
    - refunds
    - loan_applications
    - savings_accounts
    - travel_notices
    - rewards
    - branches
    - exchange_rates
    - bank_holidays
