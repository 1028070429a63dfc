# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: handle-vaccine-batch-recall-f12026-s0-c2
family: handle-vaccine-batch-recall-f12026
title: Quarantine a recalled vaccine batch and book repeat doses
kind: workflow
domain: healthcare
complexity: hard
tags: [recall, inventory, booking]

prompt: |-
  Vaccine lot HB-7K42 has been recalled. Can you deal with it for Harbour Clinic? The other sites are doing their own.

  Please quarantine all of the clinic's stock of that lot that is still marked available, and book one repeat dose for each affected patient. Go by the most recently issued recall notice: a patient is affected if they were actually given a dose from that lot at this clinic on or after the notice's first affected date. Book each of them into the clinic's earliest open session for the same vaccine that is at least the notice's minimum gap in days after their own dose (exactly that many days is fine). Any open session has room for all of them.

  Then tell me what the vials you quarantined are worth in total at the lot's price per vial, so I can claim it back. Just the amount, to two decimals.

seed_sql: |
  CREATE TABLE vaccines (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE clinics (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, town TEXT NOT NULL);
  CREATE TABLE batches (id INTEGER PRIMARY KEY, lot_number TEXT NOT NULL UNIQUE, vaccine_id INTEGER NOT NULL REFERENCES vaccines (id), price_per_vial REAL NOT NULL);
  CREATE TABLE recall_notices (id INTEGER PRIMARY KEY, batch_id INTEGER NOT NULL REFERENCES batches (id), issued_on TEXT NOT NULL, affected_from TEXT NOT NULL, min_gap_days INTEGER NOT NULL);
  CREATE TABLE stock (id INTEGER PRIMARY KEY, clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), fridge TEXT NOT NULL, vials INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE patients (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE doses (id INTEGER PRIMARY KEY, patient_id INTEGER NOT NULL REFERENCES patients (id), clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), dose_date TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE sessions (id INTEGER PRIMARY KEY, clinic_id INTEGER NOT NULL REFERENCES clinics (id), vaccine_id INTEGER NOT NULL REFERENCES vaccines (id), day TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE appointments (patient_id INTEGER NOT NULL REFERENCES patients (id), session_id INTEGER NOT NULL REFERENCES sessions (id));
  CREATE TABLE refusals (patient_id INTEGER NOT NULL REFERENCES patients (id), session_id INTEGER NOT NULL REFERENCES sessions (id));
  CREATE TABLE supply_lots (lot_number TEXT NOT NULL, item TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, email TEXT NOT NULL);
  CREATE TABLE lab_tests (batch_id INTEGER NOT NULL REFERENCES batches (id), test TEXT NOT NULL, laboratory TEXT NOT NULL);
  CREATE TABLE deliveries (clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), delivered_on TEXT NOT NULL, carrier TEXT NOT NULL);
  CREATE TABLE staff (name TEXT NOT NULL, role TEXT NOT NULL);
  CREATE TABLE equipment (item TEXT NOT NULL, service_due TEXT NOT NULL);
  CREATE TABLE courses (title TEXT NOT NULL, held_on TEXT NOT NULL);
  INSERT INTO vaccines (id, name) VALUES
    (26748, 'Hepatitis B'),
    (29849, 'MMR');
  INSERT INTO clinics (id, name, town) VALUES
    (66967, 'Alder Road Annex', 'Marlow'),
    (69733, 'Alder Road Clinic', 'Marlow'),
    (70024, 'Harbour Clinic', 'Whitby');
  INSERT INTO patients (id, name) VALUES
    (59595, 'Anika Kruger'),
    (59814, 'Conrad Vasquez'),
    (60131, 'Anika Kruger'),
    (60185, 'Marek Eklund'),
    (60489, 'Julian Rasmussen'),
    (60697, 'Nikhil Kessler'),
    (61143, 'Irina Beaumont'),
    (61317, 'Paloma Szabo'),
    (61466, 'Renata Macaulay'),
    (61811, 'Daria Gorski'),
    (62089, 'Adele Zamora'),
    (62373, 'Farah Tavares'),
    (62526, 'Alba Yoon'),
    (62662, 'Hamid Calloway'),
    (62905, 'Goran Ribeiro'),
    (63189, 'Lucia Bergstrom'),
    (63591, 'Stefan Pillai'),
    (63804, 'Jasper Kovacs'),
    (64082, 'Helga Toure'),
    (64210, 'Deepak Fitzroy'),
    (64485, 'Marisol Iqbal'),
    (64654, 'Pavel Ogawa'),
    (64927, 'Samir Quintero'),
    (65398, 'Yara Hashemi');
  INSERT INTO supply_lots (lot_number, item, expires_on) VALUES
    ('SW-8C71', 'Alcohol swabs', '2026-08-24'),
    ('SY-3B58', 'Safety syringes', '2026-11-22');
  INSERT INTO suppliers (name, email) VALUES
    ('Corrigan Pharma', 'service@corrigan.example.org'),
    ('Ndiaye Medical', 'orders@ndiaye.example.com');
  INSERT INTO staff (name, role) VALUES
    ('Ewan Valdez', 'Receptionist'),
    ('Greta Obuya', 'Nurse'),
    ('Ulrike Laurent', 'Pharmacist');
  INSERT INTO equipment (item, service_due) VALUES
    ('Autoclave', '2025-06-02'),
    ('Defibrillator', '2025-07-14');
  INSERT INTO courses (title, held_on) VALUES
    ('Safeguarding', '2025-06-10'),
    ('Basic life support', '2025-05-06');
  INSERT INTO batches (id, lot_number, vaccine_id, price_per_vial) VALUES
    (50622, 'HB-7K42', 26748, 17.32),
    (52290, 'HB-9P16', 26748, 18.55),
    (54208, 'MR-5D83', 29849, 24.97),
    (55453, 'HB-7K24', 26748, 16.9);
  INSERT INTO sessions (id, clinic_id, vaccine_id, day, status) VALUES
    (17559, 70024, 29849, '2025-03-08', 'open'),
    (17775, 70024, 29849, '2025-04-02', 'open'),
    (17998, 69733, 29849, '2025-03-10', 'full'),
    (18282, 69733, 29849, '2025-03-12', 'open'),
    (18728, 70024, 26748, '2025-03-25', 'open'),
    (18880, 70024, 26748, '2025-03-07', 'open'),
    (19191, 69733, 26748, '2025-03-20', 'open'),
    (19457, 69733, 26748, '2025-03-27', 'open'),
    (19611, 70024, 29849, '2025-03-15', 'open'),
    (19985, 70024, 26748, '2025-03-18', 'open'),
    (20245, 69733, 29849, '2025-03-24', 'open'),
    (20535, 69733, 26748, '2025-03-13', 'open'),
    (20860, 70024, 26748, '2025-03-14', 'full'),
    (21170, 69733, 29849, '2025-03-31', 'open'),
    (21264, 69733, 26748, '2025-03-04', 'open'),
    (21659, 70024, 29849, '2025-03-21', 'cancelled'),
    (21989, 70024, 29849, '2025-03-26', 'open'),
    (22027, 69733, 26748, '2025-03-11', 'full'),
    (22405, 66967, 26748, '2025-03-12', 'open'),
    (22752, 69733, 29849, '2025-03-06', 'open'),
    (22933, 70024, 26748, '2025-03-05', 'cancelled'),
    (23098, 69733, 26748, '2025-02-25', 'closed');
  INSERT INTO recall_notices (id, batch_id, issued_on, affected_from, min_gap_days) VALUES
    (36159, 50622, '2025-02-27', '2025-02-03', 28),
    (37743, 52290, '2025-02-23', '2025-02-01', 14),
    (38469, 52290, '2025-02-26', '2025-02-11', 23),
    (38950, 54208, '2025-02-25', '2025-01-29', 35),
    (40627, 54208, '2025-02-28', '2025-02-06', 30),
    (40940, 50622, '2025-02-24', '2025-02-10', 21);
  INSERT INTO stock (id, clinic_id, batch_id, fridge, vials, status) VALUES
    (11020, 70024, 50622, 'Pharmacy', 6, 'returned'),
    (11080, 69733, 52290, 'Back store', 11, 'discarded'),
    (11426, 70024, 50622, 'Nurses station', 31, 'available'),
    (11876, 69733, 50622, 'Treatment room', 9, 'available'),
    (12404, 69733, 52290, 'Treatment room', 16, 'available'),
    (12519, 66967, 50622, 'Annex store', 18, 'available'),
    (12984, 69733, 54208, 'Back store', 19, 'available'),
    (13352, 70024, 54208, 'Pharmacy', 22, 'available'),
    (13776, 70024, 54208, 'Treatment room', 15, 'available'),
    (13904, 69733, 54208, 'Pharmacy', 13, 'available'),
    (14517, 69733, 52290, 'Pharmacy', 27, 'available'),
    (14631, 69733, 50622, 'Back store', 4, 'discarded'),
    (15207, 69733, 55453, 'Pharmacy', 44, 'available'),
    (15575, 69733, 50622, 'Pharmacy', 17, 'available'),
    (15856, 69733, 54208, 'Treatment room', 5, 'discarded'),
    (16169, 70024, 50622, 'Treatment room', 8, 'available'),
    (16604, 70024, 54208, 'Nurses station', 3, 'returned');
  INSERT INTO doses (id, patient_id, clinic_id, batch_id, dose_date, status) VALUES
    (43927, 62373, 70024, 54208, '2025-02-06', 'given'),
    (44382, 60697, 66967, 50622, '2025-01-28', 'given'),
    (44478, 61466, 69733, 50622, '2025-02-20', 'given'),
    (44832, 63189, 69733, 54208, '2025-02-12', 'missed'),
    (45040, 61143, 70024, 50622, '2025-02-17', 'refused'),
    (45247, 64485, 69733, 50622, '2025-01-30', 'given'),
    (45646, 62526, 70024, 50622, '2025-02-14', 'given'),
    (45799, 64082, 69733, 52290, '2025-02-15', 'given'),
    (46001, 62662, 70024, 50622, '2025-02-05', 'given'),
    (46220, 64927, 69733, 52290, '2025-02-18', 'missed'),
    (46435, 60185, 69733, 55453, '2025-02-12', 'given'),
    (46817, 62905, 69733, 50622, '2025-02-03', 'given'),
    (47008, 63804, 70024, 54208, '2025-02-04', 'given'),
    (47286, 59595, 69733, 50622, '2025-02-11', 'given'),
    (47511, 61317, 69733, 50622, '2025-02-13', 'missed'),
    (47681, 63591, 69733, 52290, '2025-02-07', 'given'),
    (47941, 60489, 70024, 54208, '2025-02-19', 'given'),
    (48222, 60131, 69733, 54208, '2025-01-31', 'given'),
    (48546, 64210, 69733, 54208, '2025-02-07', 'given'),
    (48680, 59814, 70024, 50622, '2025-01-31', 'given'),
    (49003, 64654, 70024, 54208, '2025-02-12', 'given'),
    (49368, 61811, 69733, 54208, '2025-02-18', 'given'),
    (49592, 65398, 70024, 54208, '2025-02-10', 'refused'),
    (49833, 62089, 69733, 52290, '2025-02-21', 'given');
  INSERT INTO lab_tests (batch_id, test, laboratory) VALUES
    (54208, 'Potency', 'Orwell Analytical'),
    (50622, 'Sterility', 'Fenwick Labs'),
    (52290, 'Endotoxin', 'Orwell Analytical'),
    (55453, 'Sterility', 'Fenwick Labs');
  INSERT INTO deliveries (clinic_id, batch_id, delivered_on, carrier) VALUES
    (69733, 54208, '2025-01-14', 'MedFreight'),
    (70024, 50622, '2025-01-07', 'PolarLine'),
    (70024, 54208, '2025-01-15', 'MedFreight'),
    (69733, 52290, '2025-01-20', 'PolarLine'),
    (69733, 50622, '2025-01-06', 'PolarLine');

tools:
  - name: list_sessions
    description: List a clinic's sessions for a vaccine, with day and status.
    role: required
    params: {clinic_id: {type: integer}, vaccine_id: {type: integer}}
    sql: |-
      SELECT id AS session_id, day, status FROM sessions WHERE clinic_id = :clinic_id AND vaccine_id = :vaccine_id ORDER BY id
  - name: find_supplier
    description: Find a supplier by its exact name.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT name, email FROM suppliers WHERE name = :name
  - name: record_refusal
    description: Record that a patient declined a dose at a session.
    role: noise
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO refusals (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: discard_stock
    description: Write off all the vials of a stock entry as waste.
    role: noise
    cost: 2
    params: {stock_id: {type: integer}}
    sql: |-
      UPDATE stock SET status = 'discarded' WHERE id = :stock_id
  - name: list_deliveries
    description: List a clinic's deliveries of a batch, with date and carrier.
    role: noise
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT delivered_on, carrier FROM deliveries WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY delivered_on
  - name: list_stock
    description: List a clinic's stock entries for a batch, with vials and status.
    role: required
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT id AS stock_id, fridge, vials, status FROM stock WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: find_batch
    description: Find a vaccine batch by lot number, with its price per vial.
    role: required
    params: {lot_number: {type: string}}
    sql: |-
      SELECT id AS batch_id, vaccine_id, price_per_vial FROM batches WHERE lot_number = :lot_number
  - name: list_doses
    description: List a clinic's dose records for a batch, with date and status.
    role: required
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT patient_id, dose_date, status FROM doses WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: find_supply_lot
    description: Find syringes or swabs by lot number, with their expiry date.
    role: noise
    params: {lot_number: {type: string}}
    sql: |-
      SELECT item, expires_on FROM supply_lots WHERE lot_number = :lot_number
  - name: book_dose
    description: Book a patient for a dose at a vaccination session.
    role: required
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO appointments (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: list_recall_notices
    description: List a batch's recall notices, with the first affected date and minimum gap.
    role: required
    params: {batch_id: {type: integer}}
    sql: |-
      SELECT issued_on, affected_from, min_gap_days FROM recall_notices WHERE batch_id = :batch_id ORDER BY id
  - name: quarantine_stock
    description: Put all the vials of a stock entry in quarantine.
    role: required
    cost: 2
    params: {stock_id: {type: integer}}
    sql: |-
      UPDATE stock SET status = 'quarantined' WHERE id = :stock_id
  - name: find_clinic
    description: Find a clinic by its exact name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS clinic_id, town FROM clinics WHERE name = :name

noise_ratio: 0.4
limits: {max_steps: 18, budget: 23}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - tool: list_recall_notices
        args: {batch_id: 50622}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Harbour Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 70024, batch_id: 50622}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 11426}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 16169}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 70024, batch_id: 50622}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 70024, vaccine_id: 26748}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 62662, session_id: 18880}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 62526, session_id: 19985}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: submit
        args: {answer: 675.48}
        computed:
          answer: |-
            SELECT ROUND(SUM(s.vials * b.price_per_vial), 2) FROM step4 s, step1 b WHERE s.status = 'available'
  - type: recovery
    note: Tries find_supply_lot before find_batch.
    score: 0.99
    steps:
      - {tool: find_supply_lot, args: {lot_number: HB-7K42}}
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - tool: list_recall_notices
        args: {batch_id: 50622}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Harbour Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 70024, batch_id: 50622}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 11426}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 16169}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 70024, batch_id: 50622}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 70024, vaccine_id: 26748}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 62662, session_id: 18880}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 62526, session_id: 19985}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - {tool: submit, args: {answer: 675.48}}
  - type: instructive
    note: Takes the row of list_recall_notices with the smallest issued_on.
    score: 0
    steps:
      - {tool: find_batch, args: {lot_number: HB-7K42}}
      - {tool: list_recall_notices, args: {batch_id: 50622}, pick: {min: issued_on}}
      - {tool: find_clinic, args: {name: Harbour Clinic}}
      - {tool: list_stock, args: {clinic_id: 70024, batch_id: 50622}}
      - {tool: quarantine_stock, args: {stock_id: 11426}}
      - {tool: quarantine_stock, args: {stock_id: 16169}}
      - {tool: list_doses, args: {clinic_id: 70024, batch_id: 50622}}
      - {tool: list_sessions, args: {clinic_id: 70024, vaccine_id: 26748}}
      - {tool: book_dose, args: {patient_id: 62526, session_id: 18880}}
      - {tool: submit, args: {answer: 675.48}}

rubric:
  - id: quarantined
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    expect: [[11426], [16169]]
  - id: repeats_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT patient_id, session_id FROM appointments ORDER BY patient_id, session_id
    expect: [[62526, 19985], [62662, 18880]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 675.48
    after_writes: true
    rests_on: [17.32, 31, 8]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    a vaccine batch is recalled: quarantine the stock and book repeat doses for those affected
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
