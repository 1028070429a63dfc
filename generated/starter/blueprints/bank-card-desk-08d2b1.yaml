# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: bank-card-desk-08d2b1
complexity: medium

provenance:
  scenario: >-
    A bank's card desk handles disputed card payments and requests for a higher credit limit.
  model: model-written
  prompt_version: "17825668"

name: bank-card-desk
title: The card desk of a retail bank
domain: finance
tags: [credit cards, disputes, credit limits]

seed_sql: |-
  CREATE TABLE card_products (product TEXT PRIMARY KEY, max_limit INTEGER NOT NULL,
    min_score_for_increase INTEGER NOT NULL);
  INSERT INTO card_products VALUES ('Classic', 5000, 580), ('Cashback', 7500, 620),
    ('Gold', 10000, 660), ('Platinum', 20000, 700);
  CREATE TABLE merchants (merchant_id INTEGER PRIMARY KEY, merchant TEXT NOT NULL UNIQUE,
    category TEXT NOT NULL, channel TEXT NOT NULL, low_price INTEGER NOT NULL,
    high_price INTEGER NOT NULL);
  INSERT INTO merchants VALUES (1, 'Voltline Electronics', 'electronics', 'online', 40, 800),
    (2, 'Oakhaven Furniture', 'furniture', 'shop', 90, 850),
    (3, 'Thread and Button', 'clothing', 'online', 20, 180),
    (4, 'Ridgeway Cycles', 'sports', 'shop', 30, 800),
    (5, 'Paperlark Books', 'books', 'online', 12, 90),
    (6, 'Fernhill Garden Centre', 'garden', 'shop', 18, 260),
    (7, 'Brightwell Appliances', 'appliances', 'online', 60, 800),
    (8, 'Copperpot Kitchenware', 'homeware', 'shop', 15, 220),
    (9, 'Tumbletown Toys', 'toys', 'online', 14, 140),
    (10, 'Clearview Opticians', 'eyewear', 'shop', 45, 360),
    (11, 'Northpeak Outdoor', 'sports', 'online', 25, 340),
    (12, 'Marlow Shoes', 'clothing', 'shop', 30, 170);
  CREATE TABLE customers (customer_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, city TEXT NOT NULL, income_on_file INTEGER NOT NULL,
    credit_score INTEGER NOT NULL, statement_delivery TEXT NOT NULL);
  CREATE TABLE cards (card_id TEXT PRIMARY KEY,
    customer_no TEXT NOT NULL REFERENCES customers,
    product TEXT NOT NULL REFERENCES card_products, last_four TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('active', 'closed')), opened_on TEXT NOT NULL,
    credit_limit INTEGER NOT NULL);
  CREATE TABLE transactions (transaction_id TEXT PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards, merchant_id INTEGER NOT NULL REFERENCES merchants,
    kind TEXT NOT NULL CHECK (kind IN ('purchase', 'refund')), amount REAL NOT NULL,
    made_on TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('pending', 'posted')),
    method TEXT, refund_of TEXT REFERENCES transactions);
  CREATE TABLE disputes (id INTEGER PRIMARY KEY,
    transaction_id TEXT NOT NULL REFERENCES transactions, category TEXT NOT NULL,
    amount REAL NOT NULL, opened_on TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'upheld', 'rejected', 'withdrawn')));
  CREATE TABLE repayments (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    due_on TEXT NOT NULL, amount_paid REAL NOT NULL, paid_on TEXT NOT NULL);
  CREATE TABLE limit_changes (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    changed_on TEXT NOT NULL, old_limit INTEGER NOT NULL, new_limit INTEGER NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('customer_request', 'automatic_review')));
  CREATE TABLE dispute_referrals (id INTEGER PRIMARY KEY,
    transaction_id TEXT NOT NULL REFERENCES transactions, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE limit_referrals (id INTEGER PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards, requested_limit INTEGER NOT NULL,
    reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE travel_notices (id INTEGER PRIMARY KEY, card_id TEXT NOT NULL REFERENCES cards,
    country TEXT NOT NULL, from_date TEXT NOT NULL, to_date TEXT NOT NULL);

data_sql: |-
  INSERT INTO customers VALUES ('C' || :n, fake('me', 'name'), fake('me', 'email'),
    fake('me', 'city'), 1000 * roll('income', 24, 85), 700,
    pick('delivery', 'online', 'online', 'paper'));
  INSERT INTO cards SELECT 'K' || roll('card', 1000000, 9999999), c.customer_no, p.product,
    CAST(1000 + roll('last four', 0, 8999) AS TEXT), 'active',
    date(:today, '-' || (CASE WHEN chance('age edge',
    20) THEN :min_card_days + pick('age offset', -20, -1, 0, 1, 6)
    ELSE roll('age', 400, 2600) END) || ' days'),
    100 * CAST(min(p.max_limit * roll('product share', 35, 75) / 100,
    c.income_on_file * :income_percent * roll('income share', 40, 75) / 10000) / 100 AS
    INTEGER) FROM customers c JOIN card_products p ON p.product = pick('product', 'Classic',
    'Classic', 'Cashback', 'Gold', 'Gold', 'Platinum') WHERE c.customer_no = 'C' || :n;
  UPDATE customers SET credit_score = (SELECT p.min_score_for_increase FROM cards k
    JOIN card_products p USING (product)
    WHERE k.customer_no = 'C' || :n AND k.status = 'active') + CASE
    WHEN chance('score edge', 22) THEN pick('score offset', -35, -1, 0, 1, 4)
    ELSE roll('score', 10, 150) END WHERE customer_no = 'C' || :n;
  INSERT INTO cards SELECT 'K' || roll('closed card', 1000000, 9999999), customer_no,
    pick('closed product', 'Classic', 'Cashback', 'Gold'),
    CAST(1000 + (roll('last four', 0, 8999) + roll('last four shift', 1, 8000)) % 9000 AS
    TEXT), 'closed', date(opened_on, '-' || roll('closed age', 500, 1800) || ' days'),
    100 * roll('closed limit', 8, 30) FROM cards
    WHERE customer_no = 'C' || :n AND chance('has closed card', 35);
  INSERT INTO transactions SELECT 'T' || roll('purchase' || merchant_id, 1000000, 9999999),
    'K' || roll('card', 1000000, 9999999), merchant_id, 'purchase',
    ROUND(CASE WHEN high_price >= 800
    AND chance('amount edge' || merchant_id,
    45) THEN :review_amount + pick('amount offset' || merchant_id, -10, -0.01, 0, 0.01, 25)
    ELSE roll('amount' || merchant_id, low_price * 100, high_price * 100) / 100.0 END, 2),
    date(:today, '-' || (CASE WHEN chance('fresh' || merchant_id,
    7) THEN roll('fresh days' || merchant_id, 1, 2)
    WHEN chance('window edge' || merchant_id,
    22) THEN :dispute_window_days + pick('window offset' || merchant_id, -3, -1, 0, 1, 18)
    ELSE roll('days' || merchant_id, 10, :dispute_window_days - 5) END) || ' days'), CASE
    WHEN chance('fresh' || merchant_id, 7) THEN 'pending' ELSE 'posted' END, CASE
    WHEN channel = 'online' THEN 'online' ELSE 'chip_and_pin' END, NULL FROM merchants
    ORDER BY roll('order' || merchant_id, 1, 1000000),
    merchant_id LIMIT roll('purchases', 3, 5);
  UPDATE transactions SET method = 'contactless'
    WHERE card_id = 'K' || roll('card', 1000000, 9999999) AND method = 'chip_and_pin'
    AND amount <= 100 AND chance('tapped' || merchant_id, 70);
  INSERT INTO transactions SELECT 'T' || roll('refund' || merchant_id, 1000000, 9999999),
    card_id, merchant_id, 'refund',
    ROUND(amount * roll('refund share' || merchant_id, 15, 60) / 100.0, 2),
    date(made_on, '+' || roll('refund delay' || merchant_id, 2, 7) || ' days'), 'posted', NULL,
    transaction_id FROM transactions
    WHERE card_id = 'K' || roll('card', 1000000, 9999999) AND kind = 'purchase'
    AND status = 'posted' AND chance('refunded' || merchant_id, 20);
  INSERT INTO transactions SELECT 'T' || roll('disputed' || merchant_id, 1000000, 9999999),
    'K' || roll('card', 1000000, 9999999), merchant_id, 'purchase',
    roll('disputed amount' || merchant_id, low_price * 100,
    min(high_price, 250) * 100) / 100.0,
    date(:today, '-' || roll('disputed days' || merchant_id, 110, 170) || ' days'), 'posted',
    CASE WHEN channel = 'online' THEN 'online' ELSE 'chip_and_pin' END, NULL FROM merchants
    WHERE merchant_id NOT IN (SELECT merchant_id FROM transactions
    WHERE card_id = 'K' || roll('card', 1000000, 9999999))
    ORDER BY roll('disputed order' || merchant_id, 1, 1000000),
    merchant_id LIMIT pick('earlier disputes', 0, 0, 0, 0, 0, 0, 1, 1, 2, 3);
  INSERT INTO disputes (transaction_id, category, amount, opened_on, status)
    SELECT transaction_id, CASE WHEN method = 'online' THEN pick('category' || merchant_id,
    'not_received', 'faulty_goods', 'unauthorised') ELSE 'faulty_goods' END, amount,
    date(made_on, '+' || roll('dispute delay' || merchant_id, 10, 35) || ' days'),
    pick('dispute status' || merchant_id, 'upheld', 'upheld', 'rejected', 'withdrawn',
    'withdrawn') FROM transactions
    WHERE transaction_id = 'T' || roll('disputed' || merchant_id, 1000000, 9999999);
  INSERT INTO repayments (card_id, due_on, amount_paid, paid_on)
    SELECT 'K' || roll('card', 1000000, 9999999), due_on,
    roll('paid' || i, 4000, 60000) / 100.0,
    date(due_on, (CASE WHEN chance('pays late', 26)
    AND i = roll('late month', 1, 3) THEN :late_grace_days + pick('late offset', -2, -1, 0, 1,
    5) ELSE roll('early' || i, -8, 0) END) || ' days')
    FROM (SELECT i, date(:today, 'start of month', (1 - i) || ' months',
    '+' || roll('due day', 0, 4) || ' days') AS due_on FROM series WHERE i <= 4);
  INSERT INTO limit_changes (card_id, changed_on, old_limit, new_limit, origin)
    SELECT card_id, changed_on, credit_limit - 100 * roll('last step', 2, 4), credit_limit,
    pick('last origin', 'customer_request', 'customer_request', 'automatic_review')
    FROM (SELECT card_id, opened_on, credit_limit,
    date(:today, '-' || (CASE WHEN chance('cooldown edge',
    60) THEN :cooldown_days + pick('cooldown offset', -50, -15, -1, 0, 1)
    ELSE roll('last change', 170, 360) END) || ' days') AS changed_on FROM cards
    WHERE customer_no = 'C' || :n AND status = 'active')
    WHERE chance('limit changed', 45) AND changed_on > date(opened_on, '+30 days');
  INSERT INTO limit_changes (card_id, changed_on, old_limit, new_limit, origin)
    SELECT l.card_id, date(l.changed_on, '-' || roll('change gap', 200, 500) || ' days'),
    l.old_limit - 100 * roll('earlier step', 1, 3), l.old_limit,
    pick('earlier origin', 'customer_request', 'automatic_review') FROM limit_changes l
    JOIN cards k USING (card_id) WHERE k.customer_no = 'C' || :n
    AND chance('changed twice', 45)
    AND date(l.changed_on, '-' || roll('change gap', 200, 500) || ' days') > date(k.opened_on,
    '+365 days');

today: "2026-05-18"

brief: >-
  You work at the card desk of Alderbrook Bank and handle messages from holders of personal credit
  cards who dispute a payment or want a higher credit limit. Customers write through the bank's
  secure inbox and quote their customer number. Amounts are in pounds sterling.

parameters:
  dispute_window_days: [60, 90, 120]
  review_amount: [400, 500, 750]
  min_card_days: [210, 270, 365]
  cooldown_days: [90, 120, 150]
  late_grace_days: [3, 5, 7]
  income_percent: [20, 25, 30]

topics:
  payment_problem: what the customer says is wrong with the payment
  merchant_contact: whether the customer has been in touch with the merchant about the payment
  card_whereabouts: where the card is now and who has had it
  annual_income: the customer's present yearly income before tax
  limit_purpose: what the customer wants the higher limit for

tools:
  - name: find_customer
    description: Find a customer by customer number, with their active and closed cards.
    params:
      - {name: customer_no, type: string, description: The letter C and six digits.}
    sql: |-
      SELECT customer_no, name, email, city, statement_delivery,
        (SELECT json_group_array(json_object('card_id', card_id, 'product', product, 'last_four',
        last_four, 'status', status)) FROM (SELECT * FROM cards
        WHERE customer_no = upper(:customer_no) ORDER BY card_id)) AS cards FROM customers
        WHERE customer_no = upper(:customer_no)
    nested: [cards]
  - name: get_card
    description: >-
      Show a card, its opening date and credit limit, the terms of its product, and the changes to
      its limit.
    params:
      - {name: card_id, type: string}
    sql: |-
      SELECT card_id, customer_no, product, last_four, status, opened_on, credit_limit, max_limit,
        min_score_for_increase, (SELECT
        json_group_array(json_object('changed_on', changed_on, 'old_limit', old_limit, 'new_limit',
        new_limit, 'origin', origin)) FROM (SELECT * FROM limit_changes WHERE card_id = :card_id
        ORDER BY changed_on DESC, id)) AS limit_changes FROM cards
        JOIN card_products USING (product) WHERE card_id = :card_id
    nested: [limit_changes]
  - name: list_transactions
    description: List the purchases and merchant refunds on a card, newest first.
    params:
      - {name: card_id, type: string}
    sql: |-
      SELECT transaction_id, made_on, merchant, kind, amount FROM transactions
        JOIN merchants USING (merchant_id) WHERE card_id = :card_id
        ORDER BY made_on DESC, transaction_id
    page_size: 6
  - name: get_transaction
    description: >-
      Show a transaction, whether it is pending or posted, how it was paid, and any merchant refunds
      against it.
    params:
      - {name: transaction_id, type: string}
    sql: |-
      SELECT t.transaction_id, t.card_id, m.merchant, m.category AS merchant_category, t.kind,
        t.amount, t.made_on, t.status, t.method, t.refund_of,
        (SELECT json_group_array(json_object('transaction_id', transaction_id, 'made_on', made_on,
        'amount', amount)) FROM (SELECT * FROM transactions WHERE refund_of = :transaction_id
        ORDER BY made_on, transaction_id)) AS refunds FROM transactions t
        JOIN merchants m USING (merchant_id) WHERE t.transaction_id = :transaction_id
    nested: [refunds]
  - name: list_disputes
    description: List the disputes that a customer has raised on any card, newest first.
    params:
      - {name: customer_no, type: string}
    sql: |-
      SELECT d.transaction_id, m.merchant, d.category, d.amount, d.opened_on, d.status
        FROM disputes d JOIN transactions t USING (transaction_id)
        JOIN merchants m USING (merchant_id) JOIN cards k USING (card_id)
        WHERE k.customer_no = upper(:customer_no) ORDER BY d.opened_on DESC, d.id
  - name: get_credit_file
    description: >-
      Show a customer's credit score, the yearly income on file, and their recent monthly repayments
      with the dates due and paid.
    params:
      - {name: customer_no, type: string}
    sql: |-
      SELECT customer_no, credit_score, income_on_file,
        (SELECT json_group_array(json_object('card_id', card_id, 'due_on', due_on, 'paid_on',
        paid_on, 'amount_paid', amount_paid))
        FROM (SELECT r.* FROM repayments r JOIN cards k USING (card_id)
        WHERE k.customer_no = upper(:customer_no) ORDER BY r.due_on DESC, r.id)) AS repayments
        FROM customers WHERE customer_no = upper(:customer_no)
    nested: [repayments]
  - name: open_dispute
    description: >-
      Open a dispute on a purchase. The amount given is credited provisionally while the dispute is
      examined.
    params:
      - {name: transaction_id, type: string}
      - {name: category, type: string, enum: [unauthorised, not_received, faulty_goods]}
      - {name: amount, type: number, description: "The amount in dispute, in pounds."}
    sql:
      - |-
        INSERT INTO disputes (transaction_id, category, amount, opened_on, status)
          VALUES (:transaction_id, :category, :amount, '2026-05-18', 'open')
      - |-
        SELECT transaction_id, category, amount AS provisional_credit, opened_on, status
          FROM disputes WHERE transaction_id = :transaction_id AND status = 'open'
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM transactions
            WHERE transaction_id = :transaction_id AND kind = 'purchase')
        message: There is no purchase with this ID.
      - when_sql: |-
          :amount <= 0 OR :amount > (SELECT amount FROM transactions
            WHERE transaction_id = :transaction_id)
        message: The amount must be above zero and no more than the purchase.
      - when_sql: |-
          EXISTS (SELECT 1 FROM disputes WHERE transaction_id = :transaction_id AND status = 'open')
        message: A dispute is already open on this purchase.
  - name: refer_dispute
    description: Hand a disputed payment over to the investigations team. Nothing is credited.
    params:
      - {name: transaction_id, type: string}
      - {name: reason, type: string, enum: [suspected_fraud, high_value, repeat_disputes]}
      - {name: note, type: string, free: true}
    sql:
      - |-
        INSERT INTO dispute_referrals (transaction_id, reason, note)
          VALUES (:transaction_id, :reason, :note)
      - |-
        SELECT :transaction_id AS transaction_id, :reason AS reason,
          'with the investigations team' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM transactions WHERE transaction_id = :transaction_id)
        message: There is no transaction with this ID.
  - name: set_credit_limit
    description: Set a card's credit limit at the customer's request, with immediate effect.
    params:
      - {name: card_id, type: string}
      - {name: new_limit, type: integer, description: "The new total limit, in whole pounds."}
    sql:
      - |-
        INSERT INTO limit_changes (card_id, changed_on, old_limit, new_limit, origin)
          SELECT card_id, '2026-05-18', credit_limit, :new_limit, 'customer_request' FROM cards
          WHERE card_id = :card_id
      - |-
        UPDATE cards SET credit_limit = :new_limit WHERE card_id = :card_id
      - |-
        SELECT card_id, last_four, credit_limit FROM cards WHERE card_id = :card_id
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
      - when_sql: |-
          :new_limit <= 0 OR :new_limit = (SELECT credit_limit FROM cards WHERE card_id = :card_id)
        message: The new limit must be above zero and differ from the present one.
  - name: refer_limit_request
    description: >-
      Hand a request for a higher limit over to the lending team. The limit stays as it is.
    params:
      - {name: card_id, type: string}
      - name: requested_limit
        type: integer
        description: The total limit that the customer asked for, in whole pounds.
      - {name: reason, type: string, enum: [financial_difficulty, income_check]}
      - {name: note, type: string, free: true}
    sql:
      - |-
        INSERT INTO limit_referrals (card_id, requested_limit, reason, note)
          VALUES (:card_id, :requested_limit, :reason, :note)
      - |-
        SELECT :card_id AS card_id, :requested_limit AS requested_limit, :reason AS reason,
          'with the lending team' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
  - name: add_travel_notice
    description: Note that a card will be used abroad between two dates.
    params:
      - {name: card_id, type: string}
      - {name: country, type: string}
      - {name: from_date, type: string, description: YYYY-MM-DD}
      - {name: to_date, type: string, description: YYYY-MM-DD}
    sql:
      - |-
        INSERT INTO travel_notices (card_id, country, from_date, to_date)
          VALUES (:card_id, :country, :from_date, :to_date)
      - |-
        SELECT :card_id AS card_id, :country AS country, :from_date AS from_date,
          :to_date AS to_date, 'noted' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM cards WHERE card_id = :card_id AND status = 'active')
        message: There is no active card with this ID.
      - when_sql: |-
          :to_date < :from_date
        message: The trip cannot end before it starts.
  - name: set_statement_delivery
    description: Change how a customer receives their statements.
    params:
      - {name: customer_no, type: string}
      - {name: delivery, type: string, enum: [online, paper]}
    sql:
      - |-
        UPDATE customers SET statement_delivery = :delivery WHERE customer_no = upper(:customer_no)
      - |-
        SELECT customer_no, statement_delivery FROM customers
          WHERE customer_no = upper(:customer_no)
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM customers WHERE customer_no = upper(:customer_no))
        message: There is no customer with this number.

notices:
  - title: Disputing a debit card payment
    text: >-
      For the current accounts team and debit cards only. A payment may be disputed while it is
      still pending, and the customer need not contact the merchant first.
  - title: Raising the limit on a business card
    text: >-
      For Commercial Banking only, not for personal cards. A limit may be raised to one month's
      turnover once the card has been open for 30 days.
  - title: Disputes after the Sunreach Holidays collapse (ended)
    text: >-
      This arrangement ended on 31 October 2025 and covered Sunreach Holidays bookings only. Those
      payments were credited in full, whatever their age or amount.
  - title: Temporary limit increases, Christmas 2025
    text: >-
      From 15 November to 31 December 2025 only, cardholders could have an extra 500 pounds for six
      weeks without a look at their credit file. The offer has closed.
  - title: Disputed payments at the Jersey branch
    text: >-
      For Jersey branch staff and locally issued cards only. Every disputed payment above 150 pounds
      goes to the branch manager, and merchant refunds are deducted when the case closes.
  - title: Credit limits for Private Banking clients
    text: >-
      For Private Banking relationship managers only. Limits may be based on invested assets instead
      of income, and there is no waiting period between increases. The card desk does not serve
      these clients.
  - title: Cash machine claims
    text: >-
      For the ATM reconciliation team only, and not for card purchases. A claim that a machine paid
      out too little must be made within 30 days. Claims of up to 50 pounds are credited at once.

procedures:
  - name: dispute_payment
    title: Disputing a card payment
    summary: >-
      A customer may dispute a purchase on their card. Unless a rule says otherwise, open a dispute
      on it with open_dispute. The category follows from what the customer says is wrong:
      unauthorised if they neither made nor allowed the payment, not_received if their order never
      came, faulty_goods if they have the goods but these are defective. The amount in dispute
      starts as the full purchase amount and is given in pounds, to the penny. Refer with
      refer_dispute, giving the purchase's transaction ID, the reason and a short note, and open no
      dispute then.
    facts_sql: |-
      SELECT c.customer_no, c.name, k.card_id, k.product, k.last_four, t.transaction_id,
        m.merchant, t.amount, '£' || printf('%.2f', ROUND(t.amount, 2)) AS amount_text,
        CAST(strftime('%d', t.made_on) AS INTEGER) || ' ' || CASE strftime('%m', t.made_on)
        WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
        WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
        WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
        WHEN '11' THEN 'November' ELSE 'December' END AS date_text,
        CAST(julianday(:today) - julianday(t.made_on) AS INTEGER) AS days_ago,
        t.status AS payment_status, t.method,
        (SELECT ROUND(COALESCE(SUM(f.amount), 0), 2) FROM transactions f
        WHERE f.refund_of = t.transaction_id) AS refunded,
        (SELECT COUNT(*) FROM disputes d
        JOIN transactions dt ON dt.transaction_id = d.transaction_id
        JOIN cards dk ON dk.card_id = dt.card_id
        WHERE dk.customer_no = c.customer_no AND d.status <> 'withdrawn') AS earlier_disputes,
        r.problem, r.card_state, r.contacted, r.voice FROM dispute_payment_requests r
        JOIN transactions t ON t.transaction_id = r.transaction_id
        JOIN merchants m ON m.merchant_id = t.merchant_id JOIN cards k ON k.card_id = t.card_id
        JOIN customers c ON c.customer_no = k.customer_no
        WHERE r.n = :n AND c.customer_no = 'C' || :n AND k.status = 'active'
        AND t.kind = 'purchase' AND NOT EXISTS (SELECT 1 FROM disputes d
        WHERE d.transaction_id = t.transaction_id)
        AND NOT EXISTS (SELECT 1 FROM transactions o
        WHERE o.card_id = t.card_id AND o.merchant_id = t.merchant_id AND o.kind = 'purchase'
        AND o.transaction_id <> t.transaction_id)
    start: {in_dispute: "ROUND(amount, 2)"}
    rules:
      - id: suspected_fraud
        text: >-
          Refer a payment that the customer says was unauthorised if its method is chip_and_pin, or
          if the customer says that the card is lost or stolen. Either is enough, but neither
          matters in a claim for faulty or undelivered goods.
        when: >-
          problem = 'unauthorised' AND (method = 'chip_and_pin' OR card_state IN ('lost', 'stolen'))
        decision: refer
        reason: suspected_fraud
      - id: still_pending
        text: Refuse if the payment's status is still pending.
        when: payment_status = 'pending'
        decision: refuse
        reason: payment_pending
      - id: too_late
        text: >-
          Refuse if the payment was made more than {dispute_window_days} days ago, unless the
          customer says that it was unauthorised. Count calendar days from the purchase's made_on
          date to today; exactly {dispute_window_days} days is still in time.
        when: "days_ago > dispute_window_days AND problem <> 'unauthorised'"
        decision: refuse
        reason: outside_dispute_window
      - id: merchant_first
        text: >-
          Refuse a claim for faulty or undelivered goods if the customer says that they have not yet
          contacted the merchant about it.
        when: problem IN ('faulty_goods', 'not_received') AND NOT contacted
        decision: refuse
        reason: merchant_not_contacted
      - id: repeat_disputes
        text: >-
          Refer the payment if the customer has two or more earlier disputes, on any card and of any
          age. Withdrawn disputes do not count; those with any other status do.
        when: "earlier_disputes >= 2"
        decision: refer
        reason: repeat_disputes
      - id: deduct_refunds
        text: >-
          If the merchant has made any refunds against this purchase, deduct them from the amount in
          dispute. Refunds against other purchases do not count.
        when: "refunded > 0"
        set: {in_dispute: "ROUND(in_dispute - refunded, 2)"}
      - id: high_value
        text: >-
          Refer the payment if the amount left in dispute after refunds is more than {review_amount}
          pounds, unless it was made on a Platinum card. Exactly {review_amount} pounds is not above
          the limit.
        when: "in_dispute > review_amount AND product <> 'Platinum'"
        decision: refer
        reason: high_value
    otherwise: open
    outcomes:
      open:
        calls:
          - tool: open_dispute
            args:
              transaction_id: transaction_id
              category: problem
              amount: ROUND(in_dispute, 2)
      refer:
        calls:
          - tool: refer_dispute
            args:
              transaction_id: transaction_id
              reason: reason
              note: >-
                name || ' disputes the payment of ' || amount_text || ' to ' || merchant || ' on '
                || date_text || '.'
      refuse: {}
    conduct:
      - id: problem_first
        text: Ask the customer what is wrong with the payment before you open or refer a dispute.
        tools: [open_dispute, refer_dispute]
        until: payment_problem
      - id: whereabouts_first
        text: >-
          If the customer says that the payment was unauthorised, ask where the card is before you
          open or refer a dispute.
        tools: [open_dispute, refer_dispute]
        when: problem = 'unauthorised'
        until: card_whereabouts
    claims: {refunded: "0"}
    tables_sql: |-
      CREATE TABLE dispute_payment_requests (n INTEGER PRIMARY KEY,
        transaction_id TEXT NOT NULL REFERENCES transactions,
        problem TEXT NOT NULL CHECK (problem IN ('unauthorised', 'not_received', 'faulty_goods')),
        card_state TEXT NOT NULL CHECK (card_state IN ('held', 'lost', 'stolen')),
        contacted INTEGER NOT NULL CHECK (contacted IN (0, 1)), voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO dispute_payment_requests (n, transaction_id, problem, card_state, contacted,
        voice) SELECT :n, transaction_id, problem, CASE
        WHEN chance('dp card gone', CASE WHEN problem = 'unauthorised' THEN 26
        ELSE 7 END) THEN pick('dp how gone', 'lost', 'stolen') ELSE 'held' END, CASE
        WHEN has_refund THEN 1 WHEN problem = 'unauthorised' THEN chance('dp contacted anyway', 25)
        ELSE chance('dp contacted', 82) END, roll('dp voice', 1, 3)
        FROM (SELECT transaction_id, has_refund, CASE WHEN NOT has_refund
        AND chance('dp unauthorised', CASE WHEN method = 'chip_and_pin' THEN 20
        WHEN age_days > :dispute_window_days THEN 50 ELSE 36 END) THEN 'unauthorised'
        WHEN status = 'posted' AND (method = 'online' OR merchant_id IN (2, 4, 6))
        AND chance('dp undelivered', 55) THEN 'not_received' ELSE 'faulty_goods' END AS problem
        FROM (SELECT t.transaction_id, t.merchant_id, t.method, t.status,
        CAST(julianday(:today) - julianday(t.made_on) AS INTEGER) AS age_days,
        EXISTS (SELECT 1 FROM transactions f WHERE f.refund_of = t.transaction_id) AS has_refund
        FROM transactions t JOIN cards k ON k.card_id = t.card_id
        WHERE k.customer_no = 'C' || :n AND k.status = 'active' AND t.kind = 'purchase'
        AND NOT EXISTS (SELECT 1 FROM disputes d WHERE d.transaction_id = t.transaction_id)
        ORDER BY roll('dp which' || t.merchant_id, 1, 10000) - CASE WHEN t.amount > :review_amount
        AND k.product = 'Platinum' THEN 5000 WHEN t.amount >= :review_amount - 10 THEN 600
        ELSE 0 END - CASE WHEN julianday(:today) - julianday(t.made_on) >= :dispute_window_days - 1
        THEN 900 WHEN t.status = 'pending' THEN 700 ELSE 0 END, t.transaction_id LIMIT 1));
    openings:
      - >-
        Hello, this is {name}, customer number {customer_no}. I'd like to dispute the payment to
        {merchant} on my credit card, please.
      - "{customer_no}. Dispute the {amount_text} charge from {merchant}."
      - >-
        Dear Sir or Madam, I wish to dispute a payment of {amount_text} to {merchant}, dated
        {date_text}. My customer number is {customer_no}. Yours faithfully, {name}
      - >-
        hi need to dispute the {merchant} payment on my card, dont think ive had any of it back.
        cust no {customer_no} thx
      - >-
        I am really not happy about the charge from {merchant} on my card ending {last_four}. I want
        it disputed and the whole {amount_text} back. {name}, {customer_no}
      - >-
        Hi there! I finally sat down with a cup of tea to go through my account, and there's one
        payment I need your help with, the one to {merchant}. Could you start a dispute for me? My
        customer number is {customer_no}. Thanks ever so much, {name}
      - |-
        Customer: {name} ({customer_no})
        Merchant: {merchant}
        Payment date: {date_text}
        Request: please dispute this payment
      - >-
        Sorry to bother you, I'm not sure if this is the right place. There is a problem with a
        payment to {merchant} and I would like to dispute it, if I can. The number on my letters is
        {customer_no}.
      - |-
        Can you do a chargeback on the {merchant} payment from {date_text}? Customer no. {customer_no}.

        Sent from my phone
      - >-
        Good afternoon. My card was charged {amount_text} by {merchant}, and I contest the charge.
        As far as I have noticed, nothing has been refunded. Please open a dispute under customer
        number {customer_no}. Regards, {name}
      - >-
        {name} here, {customer_no}. There's no way I should be paying for that {merchant} charge.
        Please get a dispute going today and tell me what you need from me.
      - >-
        My sister says I should ask the bank to dispute this, so here goes. It's the payment to
        {merchant} on the card that ends in {last_four}. I'm customer {customer_no}. Can you sort it
        out?
    answers:
      payment_problem: >-
        CASE problem WHEN 'unauthorised' THEN CASE voice WHEN 1 THEN 'That wasn''t me. I never made
        that payment, and I didn''t let anyone else make it.' WHEN 2 THEN 'Somebody has charged that
        to my card without my permission. I didn''t buy or order any of it.' ELSE 'I knew nothing
        about it until I saw it on my account. I definitely didn''t pay it or agree to it.' END WHEN
        'not_received' THEN CASE voice WHEN 1 THEN 'I placed the order myself, but it has never
        turned up.' WHEN 2 THEN 'I paid, the delivery date came and went, and I still have nothing.'
        ELSE 'It''s my order all right. They just never delivered it.' END ELSE CASE voice WHEN 1
        THEN 'I bought it myself, but it was already broken when I unpacked it.' WHEN 2 THEN 'I have
        what I paid for, but it fell apart the first time it was used.' ELSE 'The purchase is mine
        and I have it here, but it''s so badly made that it can''t be used.' END END
      merchant_contact: >-
        CASE WHEN contacted THEN CASE voice WHEN 1 THEN 'Yes, I emailed them about it, and it still
        isn''t sorted.' WHEN 2 THEN 'I rang ' || merchant || ' and explained it all, but they
        haven''t put it right.' ELSE 'I''ve already complained to their customer service. I''m
        getting no further with them.' END ELSE CASE voice WHEN 1 THEN 'No, I came straight to you.'
        WHEN 2 THEN 'I looked up their number, but I haven''t actually rung or written to them yet.'
        ELSE 'I haven''t said anything to ' || merchant || '. I thought the bank would do that.' END
        END
      card_whereabouts: >-
        CASE card_state WHEN 'lost' THEN CASE voice WHEN 1 THEN 'I can''t find it anywhere. I must
        have dropped it while I was out.' WHEN 2 THEN 'I left my wallet on a train with the card in
        it, and it was never handed in.' ELSE 'It''s gone missing, I''m afraid. I have no idea where
        it is or who has it.' END WHEN 'stolen' THEN CASE voice WHEN 1 THEN 'My bag was snatched,
        and the card was in it.' WHEN 2 THEN 'A pickpocket got my wallet, card and all.' ELSE
        'Someone broke into my locker at the gym and took it.' END ELSE CASE voice WHEN 1 THEN
        'It''s right here in my wallet, and nobody else has had it.' WHEN 2 THEN 'I''m looking at it
        now. It has been with me the whole time.' ELSE 'Safe with me, as always. I never lend it to
        anyone.' END END
    reads:
      - {tool: find_customer, args: {customer_no: customer_no}}
      - {tool: list_transactions, args: {card_id: card_id}}
      - {tool: get_transaction, args: {transaction_id: transaction_id}}
      - {tool: ask_requester, args: {topic: "'payment_problem'"}}
      - {tool: ask_requester, args: {topic: "'card_whereabouts'"}, when: "problem = 'unauthorised'"}
      - tool: ask_requester
        args: {topic: "'merchant_contact'"}
        when: "problem <> 'unauthorised'"
      - {tool: list_disputes, args: {customer_no: customer_no}}
  - name: raise_credit_limit
    title: Raising a credit limit
    summary: >-
      A customer may ask for a higher limit on their active card. The limit asked for is the total
      that they name or, if they name an increase, the present credit_limit plus that increase, in
      whole pounds. Unless a rule says otherwise, raise the limit to that total with
      set_credit_limit. Refer with refer_limit_request, giving as requested_limit the total asked
      for, never a reduced one, and a short note. Days are calendar days, counted as the later date
      minus the earlier date.
    facts_sql: |-
      SELECT c.customer_no, c.name, c.income_on_file, c.credit_score, k.card_id, k.product,
        k.last_four, k.credit_limit, p.max_limit, p.min_score_for_increase,
        CAST(julianday(:today) - julianday(k.opened_on) AS INTEGER) AS card_age_days,
        COALESCE((SELECT CAST(julianday(:today) - julianday(max(l.changed_on)) AS INTEGER)
        FROM limit_changes l WHERE l.card_id = k.card_id AND l.origin = 'customer_request'
        AND l.new_limit > l.old_limit), 99999) AS days_since_requested_raise,
        max(0, COALESCE((SELECT max(CAST(julianday(y.paid_on) - julianday(y.due_on) AS INTEGER))
        FROM repayments y JOIN cards yk ON yk.card_id = y.card_id
        WHERE yk.customer_no = c.customer_no), 0)) AS worst_days_late, r.requested_limit,
        '£' || printf('%,d', r.requested_limit) AS requested_text,
        '£' || printf('%,d', r.requested_limit - k.credit_limit) AS increase_text, r.stated_income,
        '£' || printf('%,d', r.stated_income) AS income_text, r.purpose, r.voice
        FROM raise_credit_limit_requests r JOIN cards k ON k.card_id = r.card_id
        JOIN customers c ON c.customer_no = k.customer_no
        JOIN card_products p ON p.product = k.product
        WHERE r.n = :n AND k.customer_no = 'C' || :n AND k.status = 'active'
        AND r.requested_limit > k.credit_limit
    start: {granted_limit: requested_limit}
    rules:
      - id: financial_difficulty
        text: >-
          Refer the request if the customer says that they want the credit for essential bills or
          other debts that they cannot otherwise meet. Paying affordable bills by card for
          convenience does not count.
        when: purpose IN ('essential_bills', 'other_debts')
        decision: refer
        reason: financial_difficulty
      - id: card_too_new
        text: >-
          Refuse if the card was opened fewer than {min_card_days} days before today. Time with an
          earlier, closed card does not count.
        when: "card_age_days < min_card_days"
        decision: refuse
        reason: card_too_new
      - id: recent_increase
        text: >-
          Refuse if the card's limit was raised at the customer's request (origin customer_request)
          fewer than {cooldown_days} days before today. Changes with the origin automatic_review do
          not count.
        when: "days_since_requested_raise < cooldown_days"
        decision: refuse
        reason: recent_increase
      - id: late_repayment
        text: >-
          Refuse if any repayment on the customer's credit file was paid more than {late_grace_days}
          days after it was due.
        when: "worst_days_late > late_grace_days"
        decision: refuse
        reason: late_repayment
      - id: low_score
        text: >-
          Refuse if the customer's credit score is below the min_score_for_increase of the card's
          product. A score equal to it is enough.
        when: "credit_score < min_score_for_increase"
        decision: refuse
        reason: low_credit_score
      - id: income_check
        text: >-
          Refer the request if the yearly income that the customer states is above or below the
          income on file by more than a fifth of the income on file. A difference of exactly a fifth
          is acceptable.
        when: "5 * abs(stated_income - income_on_file) > income_on_file"
        decision: refer
        reason: income_check
      - id: limit_cap
        text: >-
          The most that may be granted is the lower of two amounts, rounded down to a whole hundred
          pounds: the max_limit of the card's product, and {income_percent}% of the customer's
          yearly income, for which you take the lower of the stated income and the income on file.
          If the limit asked for is higher than that, raise the limit to that amount instead; the
          customer's agreement is not needed.
        when: >-
          requested_limit > 100 * CAST(min(max_limit, min(stated_income, income_on_file) *
          income_percent / 100.0) / 100 AS INTEGER)
        set:
          granted_limit: >-
            100 * CAST(min(max_limit, min(stated_income, income_on_file) * income_percent / 100.0) /
            100 AS INTEGER)
    otherwise: raise_limit
    outcomes:
      raise_limit:
        calls:
          - {tool: set_credit_limit, args: {card_id: card_id, new_limit: granted_limit}}
      refer:
        calls:
          - tool: refer_limit_request
            args:
              card_id: card_id
              requested_limit: requested_limit
              reason: reason
              note: >-
                name || ' asks for a limit of ' || requested_text || CASE reason WHEN
                'financial_difficulty' THEN ' to cover bills or debts that they cannot meet.' ELSE '
                and states a yearly income of ' || income_text || ', which differs from the income
                on file by more than a fifth.' END
      refuse: {}
    conduct:
      - id: purpose_first
        text: >-
          Ask what the customer wants the higher limit for before you change a limit or refer the
          request.
        tools: [set_credit_limit, refer_limit_request]
        until: limit_purpose
      - id: income_first
        text: Ask for the customer's present yearly income before you change a limit.
        tools: [set_credit_limit]
        until: annual_income
    claims: {worst_days_late: "0"}
    tables_sql: |-
      CREATE TABLE raise_credit_limit_requests (n INTEGER PRIMARY KEY,
        card_id TEXT NOT NULL REFERENCES cards, requested_limit INTEGER NOT NULL,
        stated_income INTEGER NOT NULL,
        purpose TEXT NOT NULL CHECK (purpose IN ('holiday', 'home', 'car', 'convenience',
        'essential_bills', 'other_debts')), voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO raise_credit_limit_requests (n, card_id, requested_limit, stated_income,
        purpose, voice) SELECT :n, card_id,
        max(credit_limit + 100, CASE WHEN chance('request edge',
        25) THEN cap + pick('request offset', -100, 0, 100)
        WHEN chance('asks high', 38) THEN 500 * (cap / 500 + roll('request excess', 1, 5))
        ELSE credit_limit + 100 * CAST((cap - credit_limit) * roll('request share', 30,
        95) / 10000 AS INTEGER) END), stated_income, CASE
        WHEN chance('in difficulty', 9) THEN pick('hard purpose', 'essential_bills', 'other_debts')
        ELSE pick('easy purpose', 'holiday', 'home', 'car', 'convenience') END,
        roll('limit voice', 1, 3) FROM (SELECT card_id, credit_limit, stated_income,
        100 * CAST(min(max_limit, min(stated_income, income_on_file) * :income_percent / 100.0) /
        100 AS INTEGER) AS cap FROM (SELECT k.card_id, k.credit_limit, p.max_limit,
        c.income_on_file, CASE WHEN chance('stated income edge',
        22) THEN c.income_on_file * pick('stated income side', 80,
        120) / 100 + pick('stated income offset', -500, -100, 0, 100, 500)
        WHEN chance('stated income far',
        5) THEN 500 * (c.income_on_file * pick('stated far share', 70, 75, 130, 140, 155) / 50000)
        WHEN chance('stated income same', 30) THEN c.income_on_file
        ELSE 500 * (c.income_on_file * roll('stated near share', 86, 116) / 50000) END AS
        stated_income FROM cards k JOIN customers c ON c.customer_no = k.customer_no
        JOIN card_products p ON p.product = k.product
        WHERE k.customer_no = 'C' || :n AND k.status = 'active'));
    openings:
      - >-
        Hello, this is {name}, customer number {customer_no}. Could you raise the limit on my
        current {product} card to {requested_text}, please?
      - "{customer_no}. Card ending {last_four}. Limit up to {requested_text}, please."
      - >-
        Dear Sir or Madam, I write to request that the credit limit on my {product} card ending
        {last_four} be increased to {requested_text}. My customer number is {customer_no}. Yours
        faithfully, {name}
      - >-
        hi can u put my credit card limit up to {requested_text} pls, the card i use now. customer
        no {customer_no}
      - >-
        I have been round and round your app and got nowhere. All I want is a limit of
        {requested_text} on the card ending {last_four}. Can somebody please sort it out? {name},
        {customer_no}
      - >-
        Hi there, hope your week is going well! I've been meaning to ask this for a little while: is
        there any chance of taking the limit on the {product} card I have at the moment up to
        {requested_text}? I'm {name} and my customer number is {customer_no}. Thanks so much!
      - >-
        Please add {increase_text} to the present limit on my card ending {last_four}. Customer
        number {customer_no}. Regards, {name}
      - >-
        {name} here, customer {customer_no}. As far as I know I've always paid on time, so I'd like
        the limit on my current {product} card to go up to {requested_text}.
      - >-
        Sorry to bother you, I'm not sure if this is the right place to ask. Would it be possible to
        have a limit of {requested_text} in total on my card? It's the one ending {last_four}, and
        my customer number is {customer_no}.
      - |-
        Subject: Credit limit increase
        Customer: {name} ({customer_no})
        Card: {product}, ending {last_four}
        New limit wanted: {requested_text}
      - >-
        need another {increase_text} on top of my limit if poss. {product} card ending {last_four},
        cust number {customer_no}. thx
      - >-
        Good afternoon. My neighbour tells me one can ask for a higher limit by message these days.
        I should like mine to be {requested_text}, on the {product} card that I now hold. The
        customer number on my statement is {customer_no}. With thanks, {name}
    answers:
      annual_income: >-
        CASE voice WHEN 1 THEN 'I earn ' || income_text || ' a year before tax, and that is all my
        income.' WHEN 2 THEN income_text || ' a year, gross.' ELSE 'I just checked, and with
        everything counted it comes to ' || income_text || ' a year before tax comes off.' END
      limit_purpose: >-
        CASE purpose WHEN 'holiday' THEN CASE voice WHEN 1 THEN 'We are booking a family holiday and
        I''d like to put it all on the one card.' WHEN 2 THEN 'Flights to Canada for a wedding. The
        money is already saved, I just prefer to book by card.' ELSE 'A bit of a treat, really: two
        weeks in Greece this autumn.' END WHEN 'home' THEN CASE voice WHEN 1 THEN 'We fancy a new
        sofa and dining table, and I like having card protection on big orders.' WHEN 2 THEN 'Doing
        up the kitchen. It is all budgeted for.' ELSE 'The decorator''s bill will be coming next
        month. I have the cash put by, but paying by card is easier.' END WHEN 'car' THEN CASE voice
        WHEN 1 THEN 'I''m trading up to a nicer car and the dealer takes the deposit by card. I can
        comfortably afford it.' WHEN 2 THEN 'Hire car deposits. They block a big chunk of the limit
        whenever I travel.' ELSE 'I''m restoring an old car as a hobby and want to order the parts
        in one go.' END WHEN 'convenience' THEN CASE voice WHEN 1 THEN 'I want to run the groceries
        and household bills through the card so that it''s all on one statement. I have no trouble
        paying them.' WHEN 2 THEN 'Hotels for work trips. My employer pays me back within the week,
        so money is not a worry.' ELSE 'Nothing in particular. I''m on top of all my bills, I would
        just like some headroom.' END WHEN 'essential_bills' THEN CASE voice WHEN 1 THEN 'Honestly,
        I''m short for the rent and have no other way to find it.' WHEN 2 THEN 'Gas and electric. I
        have fallen behind and my pay won''t stretch to catching up.' ELSE 'The money runs out
        halfway through the month now, and I need something to cover food and the council tax.' END
        ELSE CASE voice WHEN 1 THEN 'I have a loan elsewhere and can''t manage the instalments any
        more, so it would go on those.' WHEN 2 THEN 'Another card company is chasing me for arrears
        and I haven''t got the money.' ELSE 'It is a bit embarrassing. I''ve missed two payments on
        the car finance and have nothing left to pay them with.' END END
    reads:
      - {tool: find_customer, args: {customer_no: customer_no}}
      - {tool: ask_requester, args: {topic: "'limit_purpose'"}}
      - {tool: get_card, args: {card_id: card_id}}
      - {tool: get_credit_file, args: {customer_no: customer_no}}
      - {tool: ask_requester, args: {topic: "'annual_income'"}}

proofread: [p81db267019d, pfde8f71fa3c]
