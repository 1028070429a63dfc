# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: dispute-duplicate-card-charge-1dd946-s0-c1
family: dispute-duplicate-card-charge-1dd946
title: Dispute what is still owed on a duplicate card charge
kind: workflow
domain: finance
complexity: medium
tags: [cards, disputes, refunds]

prompt: >-
  deepak.lindgren@example.com says Hartmann Outfitters billed them twice for one purchase on
  2024-03-26, on the card ending in 4821. Of the two posted charges for the same amount, the later
  one is the duplicate. Please open a dispute on it for its amount less any settled refunds on that
  same charge, and tell me how much you disputed. Just the amount, to the cent. A quick message to
  the customer would be nice, but isn't essential.

seed_sql: |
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
  INSERT INTO customers (id, name, email, active) VALUES
    (34111, 'Chiara Iqbal', 'chiara.iqbal@example.com', 1),
    (35198, 'Ilse Sekhon', 'ilse.sekhon@example.net', 1),
    (36159, 'Deepak Lindgren', 'deepak.lindgren@example.com', 1),
    (37378, 'Karim Ghosh', 'karim.ghosh@example.com', 1),
    (38429, 'Deepak Lindgren', 'd.lindgren@example.org', 1);
  INSERT INTO loan_applications (email, product, stage) VALUES
    ('chiara.iqbal@example.com', 'Mortgage', 'withdrawn'),
    ('karim.ghosh@example.com', 'Personal loan', 'approved'),
    ('deepak.lindgren@example.com', 'Auto loan', 'under review');
  INSERT INTO branches (city, address, hours) VALUES
    ('Portland', '48 Alder Street', 'Mon-Fri 09:00-17:00'),
    ('Denver', '75 Larimer Street', 'Mon-Sat 09:30-16:30');
  INSERT INTO exchange_rates (currency, usd_rate) VALUES
    ('CAD', 0.697),
    ('EUR', 1.083),
    ('GBP', 1.294);
  INSERT INTO bank_holidays (day, name) VALUES
    ('2024-06-17', 'Memorial Day'),
    ('2024-07-26', 'Independence Day'),
    ('2024-09-23', 'Labor Day');
  INSERT INTO cards (id, customer_id, last_four, kind, frozen) VALUES
    (59682, 35198, '2693', 'credit', 0),
    (60413, 34111, '1587', 'credit', 0),
    (61342, 37378, '6078', 'credit', 0),
    (61807, 36159, '4821', 'credit', 0),
    (62353, 37378, '3419', 'debit', 0),
    (62767, 38429, '5530', 'credit', 0),
    (63623, 35198, '8842', 'debit', 0),
    (64332, 34111, '7905', 'debit', 0),
    (64982, 36159, '7356', 'debit', 0),
    (65541, 38429, '9164', 'debit', 0);
  INSERT INTO savings_accounts (customer_id, label, balance) VALUES
    (35198, 'New kitchen', 4258.27),
    (38429, 'Vacation', 1029.64),
    (34111, 'Down payment', 14546.42),
    (36159, 'Rainy day', 2200.85),
    (37378, 'College fund', 6150.14);
  INSERT INTO charges (id, card_id, merchant, day, charge_time, amount, status) VALUES
    (20011, 65541, 'Lombardi Grocers', '2024-03-28', '16:44', 44.1, 'posted'),
    (20330, 59682, 'Beaumont Hotel', '2024-04-06', '11:03', 197.89, 'posted'),
    (20412, 59682, 'Beaumont Hotel', '2024-04-06', '11:19', 197.89, 'voided'),
    (20858, 61342, 'Sorensen Auto Care', '2024-04-02', '16:21', 25.88, 'posted'),
    (20999, 62767, 'Lombardi Grocers', '2024-03-30', '10:24', 99.44, 'posted'),
    (21244, 61807, 'Hartmann Outfitters', '2024-03-26', '17:40', 17.35, 'posted'),
    (21467, 61807, 'Hartmann Outfitters', '2024-03-12', '18:05', 64.71, 'posted'),
    (21605, 62767, 'Lombardi Grocers', '2024-03-30', '10:33', 99.44, 'declined'),
    (22066, 62767, 'Lombardi Grocers', '2024-03-30', '10:27', 99.44, 'posted'),
    (22191, 61342, 'Sorensen Auto Care', '2024-04-02', '08:46', 358.28, 'declined'),
    (22463, 62767, 'Cabrera Pharmacy', '2024-03-30', '11:52', 13.02, 'posted'),
    (22780, 61342, 'Sorensen Auto Care', '2024-04-02', '08:53', 358.28, 'posted'),
    (22982, 63623, 'Beaumont Hotel', '2024-04-05', '20:47', 47.26, 'posted'),
    (23178, 61342, 'Sorensen Auto Care', '2024-04-02', '08:49', 358.28, 'posted'),
    (23493, 59682, 'Beaumont Hotel', '2024-04-06', '07:35', 21.45, 'posted'),
    (23604, 61807, 'Hartmann Outfitters', '2024-03-26', '14:15', 64.71, 'posted'),
    (23888, 64332, 'Jablonski Cafe', '2024-04-10', '13:57', 10.69, 'posted'),
    (24176, 64982, 'Hartmann Outfitters', '2024-03-26', '15:31', 31.23, 'posted'),
    (24369, 64332, 'Jablonski Books', '2024-04-17', '15:11', 53.84, 'posted'),
    (24620, 61807, 'Hartmann Outfitters', '2024-03-26', '14:12', 64.71, 'posted'),
    (24873, 64332, 'Jablonski Books', '2024-04-10', '13:36', 53.84, 'posted'),
    (25104, 59682, 'Beaumont Hotel', '2024-04-06', '11:08', 197.89, 'posted'),
    (25232, 64332, 'Jablonski Books', '2024-04-10', '13:38', 53.84, 'posted'),
    (25666, 62353, 'Macaulay Fuel', '2024-04-02', '17:02', 39.12, 'posted'),
    (25829, 60413, 'Jablonski Books', '2024-04-10', '18:22', 29.6, 'posted');
  INSERT INTO travel_notices (card_id, country, starts_on, ends_on) VALUES
    (61342, 'Mexico', '2024-05-04', '2024-05-13'),
    (59682, 'Norway', '2024-07-27', '2024-08-18'),
    (61807, 'Portugal', '2024-06-24', '2024-07-08');
  INSERT INTO refunds (id, charge_id, day, amount, status) VALUES
    (26526, 21244, '2024-03-31', 4.81, 'settled'),
    (26956, 22780, '2024-04-04', 109.2, 'cancelled'),
    (27344, 23604, '2024-03-29', 23.62, 'failed'),
    (28009, 23604, '2024-03-28', 13.68, 'settled'),
    (28181, 25104, '2024-04-11', 20.08, 'settled'),
    (28943, 25104, '2024-04-08', 33.4, 'settled'),
    (29232, 23178, '2024-04-08', 11.77, 'settled'),
    (29636, 22780, '2024-04-05', 69.17, 'settled'),
    (30200, 22066, '2024-04-03', 7.33, 'settled'),
    (30293, 24369, '2024-04-19', 8.47, 'settled'),
    (30809, 25104, '2024-04-09', 58.0, 'failed'),
    (31424, 25232, '2024-04-12', 12.41, 'settled'),
    (31665, 22066, '2024-04-01', 15.99, 'settled'),
    (32143, 25232, '2024-04-13', 16.82, 'cancelled');
  INSERT INTO disputes (id, charge_id, amount, reason, status) VALUES
    (46904, 20011, 44.1, 'not_received', 'closed');
  INSERT INTO rewards (charge_id, program, points) VALUES
    (23604, 'Everyday Points', 86),
    (22066, 'Everyday Points', 132),
    (25104, 'Travel Plus', 793),
    (22780, 'Road Miles', 957);

tools:
  - name: list_cards
    description: List a customer's cards, with their last four digits.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS card_id, last_four, kind FROM cards WHERE customer_id = :customer_id ORDER BY id
  - name: get_exchange_rate
    description: Show the rate of a foreign currency against the dollar.
    role: noise
    params: {currency: {type: string, description: A three-letter code.}}
    sql: |-
      SELECT currency, usd_rate FROM exchange_rates WHERE currency = :currency
  - name: list_rewards
    description: List the reward points earned on a charge, with their program.
    role: noise
    params: {charge_id: {type: integer}}
    sql: |-
      SELECT program, points FROM rewards WHERE charge_id = :charge_id ORDER BY program
  - name: message_customer
    description: Send a customer a message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: open_duplicate_dispute
    description: Open a dispute for an amount of a charge that was billed twice.
    role: required
    cost: 2
    params:
      charge_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO disputes (charge_id, amount, reason, status) VALUES (:charge_id, ROUND(:amount, 2), 'duplicate', 'open')
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: open_installment_plan
    description: Open a plan to pay off an amount of a charge month by month.
    role: noise
    cost: 2
    params:
      charge_id: {type: integer}
      amount: {type: number, description: "In dollars, to two decimals."}
    sql: |-
      INSERT INTO installment_plans VALUES (:charge_id, ROUND(:amount, 2))
  - name: list_refunds
    description: List the merchant's refunds on a charge, with their status.
    role: required
    params: {charge_id: {type: integer}}
    sql: |-
      SELECT id AS refund_id, day, amount, status FROM refunds WHERE charge_id = :charge_id ORDER BY day
  - name: list_charges
    description: List the charges on a card, with their time, amount and status.
    role: required
    params: {card_id: {type: integer}}
    sql: |-
      SELECT id AS charge_id, merchant, day, charge_time, amount, status FROM charges WHERE card_id = :card_id ORDER BY day, charge_time

noise_ratio: 0.3
limits: {max_steps: 12, budget: 13}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: deepak.lindgren@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 36159}
        pick: {where: {last_four: "4821"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 61807}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - tool: list_refunds
        args: {charge_id: 23604}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 23604, amount: 51.03}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 36159
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 51.03}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: deepak.lindgren@example.com}}
      - {tool: list_cards, args: {customer_id: 36159}, pick: {where: {last_four: "4821"}}}
      - {tool: list_charges, args: {card_id: 61807}}
      - tool: list_refunds
        args: {charge_id: 23604}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
      - tool: open_duplicate_dispute
        args: {charge_id: 23604, amount: 51.03}
        computed:
          charge_id: |-
            SELECT b.charge_id FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
          amount: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
      - tool: submit
        args: {answer: 51.03}
        computed:
          answer: |-
            SELECT ROUND(b.amount - (SELECT COALESCE(SUM(r.amount), 0) FROM step4 r WHERE r.status = 'settled'), 2) FROM step3 a JOIN step3 b ON b.merchant = a.merchant AND b.day = a.day AND b.amount = a.amount AND b.charge_time > a.charge_time WHERE b.merchant = 'Hartmann Outfitters' AND b.day = '2024-03-26' AND a.status = 'posted' AND b.status = 'posted'
  - type: recovery
    note: Tries list_rewards before list_refunds.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: deepak.lindgren@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_cards
        args: {customer_id: 36159}
        pick: {where: {last_four: "4821"}}
        reasoning: Find the card that ends in those digits.
      - tool: list_charges
        args: {card_id: 61807}
        reasoning: >-
          Look for the two posted charges of the same amount from that merchant on that day.
      - {tool: list_rewards, args: {charge_id: 23604}}
      - tool: list_refunds
        args: {charge_id: 23604}
        reasoning: See what has already been refunded on the later charge.
      - tool: open_duplicate_dispute
        args: {charge_id: 23604, amount: 51.03}
        reasoning: Dispute the duplicate, less its settled refunds.
      - tool: message_customer
        args:
          customer_id: 36159
          body: We have opened a dispute for the duplicate charge on your card.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 51.03}}
  - type: instructive
    note: Calls open_installment_plan in place of open_duplicate_dispute.
    score: 0
    steps:
      - {tool: find_customer, args: {email: deepak.lindgren@example.com}}
      - {tool: list_cards, args: {customer_id: 36159}, pick: {where: {last_four: "4821"}}}
      - {tool: list_charges, args: {card_id: 61807}}
      - {tool: list_refunds, args: {charge_id: 23604}}
      - {tool: open_installment_plan, args: {charge_id: 23604, amount: 51.03}}
      - tool: message_customer
        args:
          customer_id: 36159
          body: We have opened a dispute for the duplicate charge on your card.
      - {tool: submit, args: {answer: 51.03}}

rubric:
  - id: disputed
    check: state
    weight: 0.4
    sql: |-
      SELECT charge_id, ROUND(amount, 2), reason, status FROM disputes WHERE charge_id = 23604
    expect: [[23604, 51.03, duplicate, open]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[36159]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 51.03
    after_writes: true
    rests_on: ["14:12", 64.71, "14:15", 13.68]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: dispute a duplicate card charge
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
