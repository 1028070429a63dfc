# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: refill-verified-prescription-503dd5-s0-c2
family: refill-verified-prescription-503dd5
title: Refill a prescription after an identity check
kind: workflow
domain: healthcare
complexity: medium
tags: [pharmacy, refill, identity]

prompt: >-
  Esme Olsen rang for more metformin and gave 1985-11-02 as their date of birth. Please check their
  identity, then put through one refill of their active prescription for it, for the prescribed
  number of tablets per fill. Of that product's released batches, use the one that expires first.
  What will the refill cost at that batch's price per tablet? Just the amount, to two decimals;
  they'll pay at the counter. A quick text to tell them it's gone through would be nice, but isn't
  essential.

seed_sql: |
  CREATE TABLE patients (id INTEGER PRIMARY KEY, full_name TEXT NOT NULL, date_of_birth TEXT NOT NULL, active INTEGER NOT NULL, UNIQUE (full_name, date_of_birth));
  CREATE TABLE products (id INTEGER PRIMARY KEY, label TEXT NOT NULL, storage TEXT NOT NULL, on_sale INTEGER NOT NULL);
  CREATE TABLE prescriptions (id INTEGER PRIMARY KEY, patient_id INTEGER NOT NULL REFERENCES patients (id), product_id INTEGER NOT NULL REFERENCES products (id), drug TEXT NOT NULL, issued_on TEXT NOT NULL, status TEXT NOT NULL, tablets_per_fill INTEGER NOT NULL, refills_left INTEGER NOT NULL CHECK (refills_left >= 0));
  CREATE TABLE batches (id INTEGER PRIMARY KEY, product_id INTEGER NOT NULL REFERENCES products (id), expires_on TEXT NOT NULL, status TEXT NOT NULL, price_per_tablet REAL NOT NULL);
  CREATE TABLE refills (prescription_id INTEGER NOT NULL REFERENCES prescriptions (id), batch_id INTEGER NOT NULL REFERENCES batches (id), tablets INTEGER NOT NULL);
  CREATE TABLE messages (patient_id INTEGER NOT NULL REFERENCES patients (id), body TEXT NOT NULL);
  CREATE TABLE vaccinations (patient_id INTEGER NOT NULL REFERENCES patients (id), vaccine TEXT NOT NULL, given_on TEXT NOT NULL);
  CREATE TABLE appointments (patient_id INTEGER NOT NULL REFERENCES patients (id), service TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE suppliers (product_id INTEGER NOT NULL REFERENCES products (id), supplier TEXT NOT NULL);
  CREATE TABLE opening_hours (branch TEXT NOT NULL, opens TEXT NOT NULL, closes TEXT NOT NULL);
  CREATE TABLE shifts (day TEXT NOT NULL, pharmacist TEXT NOT NULL);
  CREATE TABLE couriers (name TEXT NOT NULL, area TEXT NOT NULL);
  INSERT INTO patients (id, full_name, date_of_birth, active) VALUES
    (34176, 'Edgar Rahimi', '1973-09-08', 1),
    (35088, 'Esme Olsen', '1985-11-02', 1),
    (36847, 'Thea Holloway', '1991-01-19', 1),
    (38272, 'Esme Olsen', '1962-03-14', 1),
    (38668, 'Damian Mirza', '1958-07-23', 1);
  INSERT INTO products (id, label, storage, on_sale) VALUES
    (18889, 'Lisinopril 10 mg tablets', 'Keep dry', 1),
    (20091, 'Metformin 500 mg tablets', 'Store below 25 C', 1),
    (21425, 'Atorvastatin 20 mg tablets', 'Protect from light', 1),
    (22771, 'Metformin 850 mg tablets', 'Store below 25 C', 1),
    (23743, 'Sertraline 50 mg tablets', 'Store below 30 C', 1);
  INSERT INTO opening_hours (branch, opens, closes) VALUES
    ('High Street', '08:30', '18:30'),
    ('Riverside', '09:00', '17:00');
  INSERT INTO shifts (day, pharmacist) VALUES
    ('2026-06-03', 'Hassan Nyberg'),
    ('2026-06-04', 'Dagny Hartmann'),
    ('2026-06-02', 'Oskar Petrov');
  INSERT INTO couriers (name, area) VALUES
    ('Valley Vans', 'Outer villages'),
    ('Swift Cycles', 'Town centre');
  INSERT INTO vaccinations (patient_id, vaccine, given_on) VALUES
    (38272, 'Influenza', '2025-10-08'),
    (35088, 'Tetanus', '2023-06-13'),
    (34176, 'Influenza', '2025-11-05'),
    (36847, 'Hepatitis A', '2024-05-30'),
    (38668, 'Shingles', '2025-04-22');
  INSERT INTO appointments (patient_id, service, day) VALUES
    (38668, 'Blood pressure check', '2026-06-17'),
    (34176, 'Stop smoking support', '2026-06-24'),
    (35088, 'Travel advice', '2026-06-12'),
    (38272, 'Foot check', '2026-06-10'),
    (36847, 'Hearing test', '2026-06-19');
  INSERT INTO prescriptions (id, patient_id, product_id, drug, issued_on, status, tablets_per_fill, refills_left) VALUES
    (26946, 34176, 18889, 'lisinopril', '2025-12-10', 'active', 30, 3),
    (27317, 36847, 23743, 'sertraline', '2025-09-16', 'superseded', 28, 2),
    (27770, 34176, 21425, 'atorvastatin', '2026-03-18', 'active', 98, 4),
    (28024, 35088, 23743, 'sertraline', '2024-10-04', 'expired', 28, 1),
    (28697, 38272, 20091, 'metformin', '2025-08-12', 'superseded', 56, 2),
    (28724, 38668, 18889, 'lisinopril', '2024-12-06', 'expired', 30, 1),
    (29454, 35088, 20091, 'metformin', '2026-01-27', 'active', 56, 3),
    (29760, 38668, 21425, 'atorvastatin', '2025-11-20', 'active', 28, 2),
    (30117, 38272, 22771, 'metformin', '2026-02-17', 'active', 84, 4),
    (30419, 38272, 21425, 'atorvastatin', '2026-01-09', 'active', 28, 3),
    (31076, 34176, 21425, 'atorvastatin', '2025-01-15', 'expired', 28, 1),
    (31200, 35088, 22771, 'metformin', '2026-03-11', 'cancelled', 84, 5),
    (31832, 38668, 18889, 'lisinopril', '2026-03-03', 'active', 90, 3),
    (32010, 36847, 23743, 'sertraline', '2026-02-05', 'active', 42, 5),
    (32404, 36847, 23743, 'sertraline', '2026-03-21', 'cancelled', 56, 4);
  INSERT INTO batches (id, product_id, expires_on, status, price_per_tablet) VALUES
    (11722, 22771, '2028-08-31', 'released', 0.27),
    (12086, 23743, '2029-05-31', 'released', 0.55),
    (12584, 23743, '2028-09-30', 'released', 0.51),
    (13025, 21425, '2029-04-30', 'released', 0.39),
    (13120, 20091, '2029-01-31', 'released', 0.19),
    (13661, 18889, '2028-12-31', 'released', 0.4),
    (14094, 21425, '2028-10-31', 'released', 0.43),
    (14553, 22771, '2029-03-31', 'released', 0.25),
    (14958, 20091, '2028-02-28', 'quarantined', 0.16),
    (15404, 18889, '2028-03-31', 'quarantined', 0.32),
    (15851, 22771, '2028-01-31', 'recalled', 0.22),
    (16150, 23743, '2028-04-30', 'recalled', 0.46),
    (16400, 20091, '2028-06-30', 'released', 0.2),
    (17007, 21425, '2028-07-31', 'quarantined', 0.34),
    (17320, 18889, '2028-05-31', 'released', 0.36);
  INSERT INTO suppliers (product_id, supplier) VALUES
    (22771, 'Nielsen Medical'),
    (18889, 'Acheson Wholesale'),
    (23743, 'Brennan Pharma'),
    (20091, 'Nielsen Medical'),
    (21425, 'Acheson Wholesale');
  INSERT INTO refills (prescription_id, batch_id, tablets) VALUES
    (28697, 13120, 56),
    (26946, 13661, 30),
    (30419, 13025, 28);

tools:
  - name: get_storage_advice
    description: Show the conditions in which a product must be stored.
    role: noise
    params: {product_id: {type: integer}}
    sql: |-
      SELECT storage FROM products WHERE id = :product_id
  - name: message_patient
    description: Send a patient a text message from the pharmacy.
    role: optional
    cost: 2
    params: {patient_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages (patient_id, body) VALUES (:patient_id, :body)
  - name: refill_prescription
    description: Refill a verified patient's prescription from a batch, using up one refill.
    role: required
    cost: 2
    depends_on: [verify_patient]
    params: {prescription_id: {type: integer}, batch_id: {type: integer}, tablets: {type: integer}}
    sql:
      - |-
        INSERT INTO refills (prescription_id, batch_id, tablets) VALUES (:prescription_id, :batch_id, :tablets)
      - |-
        UPDATE prescriptions SET refills_left = refills_left - 1 WHERE id = :prescription_id
  - name: list_batches
    description: List a product's batches, with expiry, status and price per tablet.
    role: required
    params: {product_id: {type: integer}}
    sql: |-
      SELECT id AS batch_id, expires_on, status, price_per_tablet FROM batches WHERE product_id = :product_id ORDER BY id
  - name: verify_patient
    description: Check a patient's identity by full name and date of birth.
    role: required
    params: {full_name: {type: string}, date_of_birth: {type: string, description: YYYY-MM-DD}}
    sql: |-
      SELECT id AS patient_id, full_name FROM patients WHERE full_name = :full_name AND date_of_birth = :date_of_birth
  - name: list_prescriptions
    description: List a patient's prescriptions, with status and tablets per fill.
    role: required
    params: {patient_id: {type: integer}}
    sql: |-
      SELECT id AS prescription_id, product_id, drug, issued_on, status, tablets_per_fill, refills_left FROM prescriptions WHERE patient_id = :patient_id ORDER BY id
  - name: list_suppliers
    description: List the wholesalers that supply a product to the pharmacy.
    role: noise
    params: {product_id: {type: integer}}
    sql: |-
      SELECT supplier FROM suppliers WHERE product_id = :product_id ORDER BY supplier

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: verify_patient
        args: {full_name: Esme Olsen, date_of_birth: "1985-11-02"}
        reasoning: Identity must be checked before a refill, and names repeat.
      - tool: list_prescriptions
        args: {patient_id: 35088}
        pick: {where: {drug: metformin, status: active}}
        reasoning: Find the active prescription for that drug.
      - tool: list_batches
        args: {product_id: 20091}
        pick: {where: {status: released}, min: expires_on}
        reasoning: Take the released batch that expires first.
      - tool: refill_prescription
        args: {prescription_id: 29454, batch_id: 16400, tablets: 56}
        reasoning: Put through one refill of the prescribed size.
      - tool: message_patient
        args:
          patient_id: 35088
          body: Your refill has gone through. Please pay at the counter when you collect it.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 11.2}
        computed:
          answer: |-
            SELECT ROUND(step2.tablets_per_fill * step3.price_per_tablet, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: verify_patient, args: {full_name: Esme Olsen, date_of_birth: "1985-11-02"}}
      - tool: list_prescriptions
        args: {patient_id: 35088}
        pick: {where: {drug: metformin, status: active}}
      - tool: list_batches
        args: {product_id: 20091}
        pick: {where: {status: released}, min: expires_on}
      - {tool: refill_prescription, args: {prescription_id: 29454, batch_id: 16400, tablets: 56}}
      - tool: submit
        args: {answer: 11.2}
        computed:
          answer: |-
            SELECT ROUND(step2.tablets_per_fill * step3.price_per_tablet, 2) FROM step2, step3
  - type: recovery
    note: Tries get_storage_advice before list_batches.
    score: 0.99
    steps:
      - tool: verify_patient
        args: {full_name: Esme Olsen, date_of_birth: "1985-11-02"}
        reasoning: Identity must be checked before a refill, and names repeat.
      - tool: list_prescriptions
        args: {patient_id: 35088}
        pick: {where: {drug: metformin, status: active}}
        reasoning: Find the active prescription for that drug.
      - {tool: get_storage_advice, args: {product_id: 20091}}
      - tool: list_batches
        args: {product_id: 20091}
        pick: {where: {status: released}, min: expires_on}
        reasoning: Take the released batch that expires first.
      - tool: refill_prescription
        args: {prescription_id: 29454, batch_id: 16400, tablets: 56}
        reasoning: Put through one refill of the prescribed size.
      - tool: message_patient
        args:
          patient_id: 35088
          body: Your refill has gone through. Please pay at the counter when you collect it.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 11.2}}
  - type: instructive
    note: Takes the row of list_prescriptions with drug = 'sertraline' and status = 'expired'.
    score: 0
    steps:
      - {tool: verify_patient, args: {full_name: Esme Olsen, date_of_birth: "1985-11-02"}}
      - tool: list_prescriptions
        args: {patient_id: 35088}
        pick: {where: {drug: sertraline, status: expired}}
      - tool: list_batches
        args: {product_id: 23743}
        pick: {where: {status: released}, min: expires_on}
      - {tool: refill_prescription, args: {prescription_id: 28024, batch_id: 12584, tablets: 28}}
      - tool: message_patient
        args:
          patient_id: 35088
          body: Your refill has gone through. Please pay at the counter when you collect it.
      - {tool: submit, args: {answer: 14.28}}

rubric:
  - id: refilled
    check: state
    weight: 0.267
    sql: |-
      SELECT prescription_id, batch_id, tablets FROM refills WHERE prescription_id = 29454
    expect: [[29454, 16400, 56]]
  - id: one_refill_used
    check: state
    weight: 0.267
    sql: |-
      SELECT refills_left FROM prescriptions WHERE id = 29454
    expect: [[2]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT patient_id FROM messages
    expect: [[35088]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 11.2
    after_writes: true
    rests_on: [56, 0.2]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: refill a prescription after checking the patient's identity
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
