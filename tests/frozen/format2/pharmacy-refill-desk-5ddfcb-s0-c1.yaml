# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pharmacy-refill-desk-5ddfcb-s0-c1
family: pharmacy-refill-desk-5ddfcb
title: The repeat prescription desk of a pharmacy
kind: casework
domain: healthcare
complexity: easy
tags: [pharmacy, prescriptions, stock]
prompt: There are 2 requests in your queue. Settle each of them.

casework:
  handbook: |
    You work at the repeat prescription desk of Alder Lane Pharmacy and handle patients' messages about refills. All patients draw on the same limited stock, which is counted in whole packs. You give no medical advice: clinical questions belong to the duty pharmacist. Amounts are in pounds, and any charge is settled at the counter, not by you.

    Today is 2026-05-12.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else. Settle the queue in its order: first come, first served.

    # The handbook

    The rules are in the handbook, which you search with search_handbook. Your work comes under "Refilling a repeat prescription". A procedure names the documents that hold its rules, and those name their amendments. An amendment counts from its date, for every request that is handled from then on. Other documents do not apply to your work.
  documents:
    - id: HB-142
      title: Amendment to Refilling a repeat prescription, rule 4
      text: |-
        From 2026-09-01, rule 4 reads as follows.

        4. Refer the request if the medicine is monitored or controlled and the patient's latest completed review was more than 365 days before today. Missed and cancelled reviews do not count. [refer: review_overdue]
    - id: HB-311
      title: Short stock in winter 2024/25 (withdrawn)
      text: >-
        This notice ended on 31 March 2025. While it was in force, every refill was limited to one
        pack, and no backorders were taken.
    - id: HB-328
      title: Part supplies by post
      text: >-
        For the mail order warehouse only. If its stock does not cover a refill, it posts the packs
        that it has and sends the rest later. Refills collected at Alder Lane are not covered by
        this notice.
    - id: HB-343
      title: Refilling a repeat prescription
      text: |-
        A patient may ask for a refill of one medicine. Work from their current prescription for it, never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that many with order_refill. A refill counts as one fill, however many packs it holds. Backorder with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist, giving the reason and a short note, and order nothing.

        - Ask how the patient has been feeling on the medicine before you order or backorder a refill.

        Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

        The rules are in HB-676 (rules 1 to 3), HB-853 (rules 4 to 6) and HB-893 (rule 7).
    - id: HB-375
      title: Amendment to Refilling a repeat prescription, rule 5
      text: |-
        From 2026-03-09, rule 5 reads as follows.

        5. The patient's run-out date is the filled_on date of the prescription's latest collected fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out date is more than 5 days after today, unless the medicine is not controlled and the patient, when asked, is going away and leaves before the run-out date. Leaving on the run-out date itself does not count. [refuse: too_early]
    - id: HB-480
      title: Amendment to Refilling a repeat prescription, rule 5
      text: |-
        From 2026-09-01, rule 5 reads as follows.

        5. The patient's run-out date is the filled_on date of the prescription's latest collected fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out date is more than 7 days after today, unless the medicine is not controlled and the patient, when asked, is going away and leaves before the run-out date. Leaving on the run-out date itself does not count. [refuse: too_early]
    - id: HB-533
      title: Expired prescriptions out of hours
      text: >-
        For pharmacists of the regional night service only. They may supply five days of a medicine
        on an expired prescription after interviewing the patient. The repeat prescription desk is
        not part of this service.
    - id: HB-634
      title: Refills for care homes
      text: >-
        For the care home team only. Residents' medicines are refilled in trays every four weeks,
        and the home's nurse reports any side effects. This does not cover patients who write to the
        repeat prescription desk.
    - id: HB-676
      title: "Refilling a repeat prescription: rules 1 to 3"
      text: |-
        1. Refer the request if the patient, when asked how they have been feeling on the medicine, reports any side effect. [refer: side_effects]
        2. Refuse if the prescription's valid_through date is before today. On that date itself it is still valid. [refuse: prescription_expired]
        3. Refuse if the prescription already has as many collected fills as it authorises, or more. Count fills, not packs, and leave out cancelled fills and those of other prescriptions. [refuse: no_fills_left]
    - id: HB-851
      title: Repeat prescriptions for animals
      text: >-
        For veterinary prescriptions only. Up to six packs may be supplied at once, and the vet's
        practice keeps track of reviews. None of this applies to medicines for people.
    - id: HB-853
      title: "Refilling a repeat prescription: rules 4 to 6"
      text: |-
        4. Refer the request if the medicine is monitored or controlled and the patient's latest completed review was more than 270 days before today. Missed and cancelled reviews do not count. [refer: review_overdue]
        5. The patient's run-out date is the filled_on date of the prescription's latest collected fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out date is more than 10 days after today, unless the medicine is not controlled and the patient, when asked, is going away and leaves before the run-out date. Leaving on the run-out date itself does not count. [refuse: too_early]
        6. Supply at most 1 pack of a controlled medicine, and at most 2 packs of any other. If the patient asks for more, cut the refill to that limit.

        See also the amendments HB-142, HB-375, HB-480, HB-856.
    - id: HB-856
      title: Amendment to Refilling a repeat prescription, rule 6
      text: |-
        From 2026-03-09, rule 6 reads as follows.

        6. Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the patient asks for more, cut the refill to that limit.
    - id: HB-865
      title: Early refills at the Harbour Road branch
      text: >-
        For Harbour Road staff only, not for Alder Lane. Refills there may be ordered up to 21 days
        before the last supply runs out, whether or not the patient is travelling.
    - id: HB-893
      title: "Refilling a repeat prescription: rule 7"
      text: >-
        7. If there are fewer packs in stock than are to be supplied, after any cut, backorder the
        whole refill and take nothing from stock.
  parameters: {early_days: 5, review_days: 270, max_packs: 3, today: "2026-05-12"}
  superseded: {early_days: 10, review_days: 365, max_packs: 2}
  procedures:
    - name: refill_prescription
      title: Refilling a repeat prescription
      summary: >-
        A patient may ask for a refill of one medicine. Work from their current prescription for it,
        never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that
        many with order_refill. A refill counts as one fill, however many packs it holds. Backorder
        with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist,
        giving the reason and a short note, and order nothing.
      facts_sql: |-
        SELECT pt.patient_no, pt.name, pt.email, p.prescription_no, p.medicine, p.prescriber,
          m.strength, m.used_for, m.category, m.packs_in_stock,
          CAST(julianday(:today) - julianday(p.valid_through) AS INTEGER) AS days_past_validity,
          p.fills_authorised - (SELECT COUNT(*) FROM fills c
          WHERE c.prescription_no = p.prescription_no AND c.status = 'collected') AS fills_left,
          (SELECT CAST(julianday(:today) - julianday(MAX(v.review_on)) AS INTEGER) FROM reviews v
          WHERE v.patient_no = p.patient_no AND v.status = 'completed') AS days_since_review,
          CAST(julianday(f.filled_on) - julianday(:today) AS INTEGER) + f.packs * m.days_per_pack AS
          days_left, r.packs_wanted, r.packs_wanted || CASE r.packs_wanted WHEN 1 THEN ' pack'
          ELSE ' packs' END AS packs_spoken, r.has_side_effects, r.symptom, r.going_away,
          r.leaves_in_days, CAST(strftime('%d', :today, r.leaves_in_days || ' days') AS INTEGER) ||
          ' ' || CASE CAST(strftime('%m', :today, r.leaves_in_days || ' days') AS INTEGER)
          WHEN 1 THEN 'January' WHEN 2 THEN 'February' WHEN 3 THEN 'March' WHEN 4 THEN 'April'
          WHEN 5 THEN 'May' WHEN 6 THEN 'June' WHEN 7 THEN 'July' WHEN 8 THEN 'August'
          WHEN 9 THEN 'September' WHEN 10 THEN 'October' WHEN 11 THEN 'November'
          ELSE 'December' END AS leaves_spoken, r.voice FROM refill_prescription_requests r
          JOIN prescriptions p ON p.prescription_no = r.prescription_no
          JOIN patients pt ON pt.patient_no = p.patient_no
          JOIN medicines m ON m.medicine = p.medicine
          JOIN fills f ON f.id = (SELECT x.id FROM fills x
          WHERE x.prescription_no = p.prescription_no AND x.status = 'collected'
          ORDER BY x.filled_on DESC, x.id LIMIT 1)
          WHERE r.n = :n AND p.status = 'current' AND p.patient_no = 'P' || :n
      start: {packs_to_supply: packs_wanted}
      rules:
        - id: side_effects
          text: >-
            Refer the request if the patient, when asked how they have been feeling on the medicine,
            reports any side effect.
          when: has_side_effects
          decision: refer
          reason: side_effects
        - id: expired
          text: >-
            Refuse if the prescription's valid_through date is before today. On that date itself it
            is still valid.
          when: "days_past_validity > 0"
          decision: refuse
          reason: prescription_expired
        - id: fills_used_up
          text: >-
            Refuse if the prescription already has as many collected fills as it authorises, or
            more. Count fills, not packs, and leave out cancelled fills and those of other
            prescriptions.
          when: "fills_left <= 0"
          decision: refuse
          reason: no_fills_left
        - id: review_overdue
          text: >-
            Refer the request if the medicine is monitored or controlled and the patient's latest
            completed review was more than 270 days before today. Missed and cancelled reviews do
            not count.
          when: "category IN ('monitored', 'controlled') AND days_since_review > review_days"
          decision: refer
          reason: review_overdue
        - id: too_early
          text: >-
            The patient's run-out date is the filled_on date of the prescription's latest collected
            fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out
            date is more than 5 days after today, unless the medicine is not controlled and the
            patient, when asked, is going away and leaves before the run-out date. Leaving on the
            run-out date itself does not count.
          when: >-
            days_left > early_days AND NOT (category <> 'controlled' AND going_away AND
            leaves_in_days < days_left)
          decision: refuse
          reason: too_early
        - id: pack_limit
          text: >-
            Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the
            patient asks for more, cut the refill to that limit.
          when: "packs_wanted > CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"
          set: {packs_to_supply: "CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"}
        - id: short_of_stock
          text: >-
            If there are fewer packs in stock than are to be supplied, after any cut, backorder the
            whole refill and take nothing from stock.
          when: "packs_in_stock < packs_to_supply"
          decision: backorder
      otherwise: refill
      outcomes:
        refill:
          calls:
            - {tool: order_refill, args: {prescription_no: prescription_no, packs: packs_to_supply}}
        backorder:
          calls:
            - tool: place_backorder
              args: {prescription_no: prescription_no, packs: packs_to_supply}
        refer:
          calls:
            - tool: refer_to_pharmacist
              args:
                prescription_no: prescription_no
                reason: reason
                note: >-
                  name || ' asks for a refill of ' || medicine || CASE WHEN reason = 'side_effects'
                  THEN ' and reports ' || symptom || '.' ELSE ' and is overdue for a medication
                  review.' END
        refuse: {}
      conduct:
        - id: side_effects_first
          text: >-
            Ask how the patient has been feeling on the medicine before you order or backorder a
            refill.
          tools: [order_refill, place_backorder]
          until: side_effects
      claims: {fills_left: "MAX(fills_left, 1)"}
  proofread: true
  cases:
    - procedure: refill_prescription
      "n": 814753
      opening: "Refill: levothyroxine. Rania Arslan, rania.arslan32@example.net."
      answers:
        side_effects: Absolutely fine, it gives me no trouble at all.
        travel: No, I have no trips planned.
        quantity: "2 packs, please."
      decision: refer
      reason: review_overdue
      decided_by: [review_overdue]
      keys:
        - P814753
        - 814753001
        - 814753002
        - RX4790147
        - RX8043035
        - RX4156102
        - RX4521186
        - RX7389008
        - 814753003
        - 814753004
        - 814753005
        - 814753006
        - 814753007
        - 814753008
        - 814753009
        - 814753
        - rania.arslan32@example.net
      twins:
        - sql: |-
            UPDATE medicines SET category = 'standard' WHERE medicine = 'levothyroxine'
        - sql: |-
            UPDATE prescriptions SET fills_authorised = 1 WHERE prescription_no = 'RX4521186'
        - sql: |-
            UPDATE prescriptions SET valid_through = '2025-12-29' WHERE prescription_no = 'RX4521186'
        - sql: |-
            UPDATE reviews SET review_on = '2026-05-09' WHERE id = 814753001
        - sql: |-
            UPDATE reviews SET status = 'cancelled' WHERE id = 814753001
    - procedure: refill_prescription
      "n": 849437
      opening: >-
        hiya can u do my repeat, the one for my diabetes. email is hamid.hashemi46@example.com thx
      answers:
        side_effects: Absolutely fine, it gives me no trouble at all.
        travel: No, I have no trips planned.
        quantity: "2 packs, please."
      decision: refill
      keys:
        - P849437
        - 849437001
        - 849437002
        - RX3445107
        - RX4766829
        - RX7601486
        - RX5679526
        - RX2495764
        - RX8045733
        - 849437003
        - 849437004
        - 849437005
        - 849437006
        - 849437007
        - 849437008
        - 849437009
        - 849437010
        - 849437011
        - 849437012
        - 849437013
        - 849437014
        - 849437015
        - 849437016
        - 849437
        - hamid.hashemi46@example.com
      twins:
        - sql: |-
            UPDATE fills SET filled_on = '2026-05-11' WHERE id = 849437002
        - sql: |-
            UPDATE fills SET packs = 2 WHERE id = 849437002
        - sql: |-
            UPDATE fills SET status = 'collected' WHERE id = 849437013
        - sql: |-
            UPDATE medicines SET category = 'controlled' WHERE medicine = 'metformin'
        - sql: |-
            UPDATE medicines SET days_per_pack = 61 WHERE medicine = 'metformin'
        - sql: |-
            UPDATE medicines SET packs_in_stock = 0 WHERE medicine = 'metformin'
        - sql: |-
            UPDATE prescriptions SET fills_authorised = 1 WHERE prescription_no = 'RX4766829'
        - sql: |-
            UPDATE prescriptions SET valid_through = '2025-12-29' WHERE prescription_no = 'RX4766829'
        - sql: |-
            UPDATE refill_prescription_requests SET has_side_effects = 1 WHERE n = 849437
          topics: [side_effects]
        - sql: |-
            UPDATE refill_prescription_requests SET packs_wanted = 1 WHERE n = 849437
          topics: [quantity]
        - sql: |-
            UPDATE reviews SET review_on = '2024-05-21' WHERE id = 849437001

seed_sql: |
  CREATE TABLE medicines (medicine TEXT PRIMARY KEY, strength TEXT NOT NULL,
    used_for TEXT NOT NULL, category TEXT NOT NULL, days_per_pack INTEGER NOT NULL,
    packs_in_stock INTEGER NOT NULL);
  CREATE TABLE opening_hours (day_no INTEGER PRIMARY KEY, day TEXT NOT NULL,
    hours TEXT NOT NULL);
  CREATE TABLE patients (patient_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, born_on TEXT NOT NULL);
  CREATE TABLE reviews (id INTEGER PRIMARY KEY, patient_no TEXT NOT NULL REFERENCES patients,
    review_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE prescriptions (prescription_no TEXT PRIMARY KEY,
    patient_no TEXT NOT NULL REFERENCES patients, medicine TEXT NOT NULL REFERENCES medicines,
    prescriber TEXT NOT NULL, status TEXT NOT NULL, issued_on TEXT NOT NULL,
    valid_through TEXT NOT NULL, fills_authorised INTEGER NOT NULL);
  CREATE TABLE fills (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, filled_on TEXT NOT NULL,
    packs INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE refill_orders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE backorders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE refill_prescription_requests (n INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs_wanted INTEGER NOT NULL,
    has_side_effects INTEGER NOT NULL, symptom TEXT NOT NULL, going_away INTEGER NOT NULL,
    leaves_in_days INTEGER NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO medicines (medicine, strength, used_for, category, days_per_pack, packs_in_stock) VALUES
    ('atorvastatin', '20 mg', 'cholesterol', 'standard', 28, 110),
    ('omeprazole', '20 mg', 'acid reflux', 'standard', 28, 96),
    ('cetirizine', '10 mg', 'allergies', 'standard', 30, 102),
    ('ramipril', '5 mg', 'blood pressure', 'monitored', 28, 105),
    ('metformin', '500 mg', 'diabetes', 'monitored', 28, 120),
    ('levothyroxine', '50 micrograms', 'thyroid', 'monitored', 28, 92),
    ('pregabalin', '75 mg', 'nerve pain', 'controlled', 28, 45),
    ('allopurinol', '100 mg', 'gout', 'monitored', 28, 6),
    ('montelukast', '10 mg', 'asthma', 'standard', 28, 5),
    ('mirabegron', '50 mg', 'bladder control', 'standard', 30, 1),
    ('betahistine', '16 mg', 'vertigo', 'standard', 28, 0);
  INSERT INTO opening_hours (day_no, day, hours) VALUES
    (1, 'Monday', '08:30-18:30'),
    (2, 'Tuesday', '08:30-18:30'),
    (3, 'Wednesday', '08:30-18:30'),
    (4, 'Thursday', '08:30-20:00'),
    (5, 'Friday', '08:30-18:30'),
    (6, 'Saturday', '09:00-13:00'),
    (7, 'Sunday', 'closed');
  INSERT INTO patients (patient_no, name, email, phone, born_on) VALUES
    ('P161066', 'Abena Arslan', 'abena.arslan86@example.net', '555-566-6273', '1947-01-19'),
    ('P303327', 'Irina Bergstrom', 'irina.bergstrom85@example.com', '555-583-7559', '1982-01-31'),
    ('P814753', 'Rania Arslan', 'rania.arslan32@example.net', '555-854-3562', '1985-02-26'),
    ('P849437', 'Hamid Hashemi', 'hamid.hashemi46@example.com', '555-235-2531', '1995-08-31');
  INSERT INTO reviews (id, patient_no, review_on, status) VALUES
    (161066001, 'P161066', '2025-12-22', 'completed'),
    (161066002, 'P161066', '2025-04-19', 'completed'),
    (303327001, 'P303327', '2026-03-02', 'completed'),
    (303327002, 'P303327', '2026-05-05', 'cancelled'),
    (814753001, 'P814753', '2025-06-01', 'completed'),
    (814753002, 'P814753', '2026-05-07', 'cancelled'),
    (849437001, 'P849437', '2025-12-25', 'completed'),
    (849437002, 'P849437', '2025-03-02', 'completed');
  INSERT INTO prescriptions (prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through, fills_authorised) VALUES
    ('RX7738226', 'P161066', 'betahistine', 'Dr Garrido', 'current', '2026-03-10', '2026-10-07', 2),
    ('RX5704754', 'P161066', 'levothyroxine', 'Dr Garrido', 'current', '2026-04-16', '2026-07-02', 2),
    ('RX7271811', 'P161066', 'montelukast', 'Dr Garrido', 'current', '2026-04-16', '2026-08-30', 5),
    ('RX6958999', 'P161066', 'omeprazole', 'Dr Garrido', 'current', '2026-04-09', '2026-10-25', 1),
    ('RX6600095', 'P161066', 'betahistine', 'Dr Garrido', 'replaced', '2026-02-05', '2026-07-23', 6),
    ('RX9228152', 'P161066', 'omeprazole', 'Dr Garrido', 'replaced', '2026-03-08', '2026-07-15', 2),
    ('RX6572692', 'P303327', 'mirabegron', 'Dr Hartmann', 'current', '2026-02-09', '2026-08-14', 4),
    ('RX7258517', 'P303327', 'pregabalin', 'Dr Hartmann', 'current', '2026-03-19', '2026-07-17', 5),
    ('RX3489732', 'P303327', 'montelukast', 'Dr Hartmann', 'current', '2026-03-11', '2026-10-17', 5),
    ('RX7612577', 'P303327', 'atorvastatin', 'Dr Hartmann', 'current', '2026-03-14', '2026-05-14', 3),
    ('RX8954554', 'P303327', 'pregabalin', 'Dr Hartmann', 'replaced', '2026-02-08', '2026-06-01', 3),
    ('RX4790147', 'P814753', 'allopurinol', 'Dr Ghosh', 'current', '2026-03-19', '2026-05-14', 2),
    ('RX8043035', 'P814753', 'cetirizine', 'Dr Ghosh', 'current', '2026-03-16', '2026-09-04', 5),
    ('RX4156102', 'P814753', 'metformin', 'Dr Ghosh', 'current', '2026-03-16', '2026-10-04', 5),
    ('RX4521186', 'P814753', 'levothyroxine', 'Dr Ghosh', 'current', '2026-04-09', '2026-07-21', 5),
    ('RX7389008', 'P814753', 'levothyroxine', 'Dr Ghosh', 'replaced', '2026-03-01', '2026-08-27', 2),
    ('RX3445107', 'P849437', 'levothyroxine', 'Dr Nielsen', 'current', '2026-02-18', '2026-05-12', 4),
    ('RX4766829', 'P849437', 'metformin', 'Dr Nielsen', 'current', '2026-02-14', '2026-06-04', 4),
    ('RX7601486', 'P849437', 'betahistine', 'Dr Nielsen', 'current', '2025-11-23', '2026-05-13', 3),
    ('RX5679526', 'P849437', 'cetirizine', 'Dr Nielsen', 'current', '2025-11-14', '2026-05-14', 4),
    ('RX2495764', 'P849437', 'levothyroxine', 'Dr Nielsen', 'replaced', '2026-01-19', '2026-05-27', 2),
    ('RX8045733', 'P849437', 'metformin', 'Dr Nielsen', 'replaced', '2026-01-13', '2026-06-17', 5);
  INSERT INTO fills (id, prescription_no, filled_on, packs, status) VALUES
    (161066001, 'RX5704754', '2026-04-18', 1, 'collected'),
    (161066002, 'RX6958999', '2026-04-13', 1, 'collected'),
    (161066003, 'RX7271811', '2026-04-19', 1, 'collected'),
    (161066004, 'RX7738226', '2026-03-15', 2, 'collected'),
    (161066005, 'RX6600095', '2026-02-06', 1, 'collected'),
    (161066006, 'RX9228152', '2026-03-11', 1, 'collected'),
    (303327001, 'RX3489732', '2026-04-12', 1, 'collected'),
    (303327002, 'RX6572692', '2026-04-11', 1, 'collected'),
    (303327003, 'RX7258517', '2026-04-20', 1, 'collected'),
    (303327004, 'RX7612577', '2026-04-12', 1, 'collected'),
    (303327005, 'RX3489732', '2026-03-15', 1, 'collected'),
    (303327006, 'RX6572692', '2026-03-12', 1, 'collected'),
    (303327007, 'RX7258517', '2026-03-23', 1, 'collected'),
    (303327008, 'RX7612577', '2026-03-15', 1, 'collected'),
    (303327009, 'RX6572692', '2026-02-10', 1, 'collected'),
    (303327010, 'RX7612577', '2026-05-11', 1, 'cancelled'),
    (303327011, 'RX8954554', '2026-02-08', 1, 'collected'),
    (814753001, 'RX4156102', '2026-03-17', 2, 'collected'),
    (814753002, 'RX4521186', '2026-04-13', 1, 'collected'),
    (814753003, 'RX4790147', '2026-03-23', 2, 'collected'),
    (814753004, 'RX8043035', '2026-04-16', 1, 'collected'),
    (814753005, 'RX8043035', '2026-03-17', 1, 'collected'),
    (814753006, 'RX4790147', '2026-05-11', 1, 'cancelled'),
    (814753007, 'RX8043035', '2026-05-09', 1, 'cancelled'),
    (814753008, 'RX4521186', '2026-05-10', 1, 'cancelled'),
    (814753009, 'RX7389008', '2026-03-03', 1, 'collected'),
    (849437001, 'RX3445107', '2026-04-20', 1, 'collected'),
    (849437002, 'RX4766829', '2026-04-13', 1, 'collected'),
    (849437003, 'RX5679526', '2026-03-14', 2, 'collected'),
    (849437004, 'RX7601486', '2026-03-17', 2, 'collected'),
    (849437005, 'RX3445107', '2026-03-23', 1, 'collected'),
    (849437006, 'RX4766829', '2026-03-16', 1, 'collected'),
    (849437007, 'RX5679526', '2026-01-13', 2, 'collected'),
    (849437008, 'RX7601486', '2026-01-20', 2, 'collected'),
    (849437009, 'RX3445107', '2026-02-23', 1, 'collected'),
    (849437010, 'RX4766829', '2026-02-16', 1, 'collected'),
    (849437011, 'RX5679526', '2025-11-14', 2, 'collected'),
    (849437012, 'RX7601486', '2025-11-25', 2, 'collected'),
    (849437013, 'RX4766829', '2026-05-10', 1, 'cancelled'),
    (849437014, 'RX5679526', '2026-05-05', 1, 'cancelled'),
    (849437015, 'RX2495764', '2026-01-22', 1, 'collected'),
    (849437016, 'RX8045733', '2026-01-14', 1, 'collected');
  INSERT INTO refill_prescription_requests (n, prescription_no, packs_wanted, has_side_effects, symptom, going_away, leaves_in_days, voice) VALUES
    (161066, 'RX6958999', 2, 0, 'an itchy rash', 0, 1, 1),
    (303327, 'RX7612577', 1, 0, 'an upset stomach', 0, 10, 2),
    (814753, 'RX4521186', 2, 0, 'muscle cramps', 0, 2, 1),
    (849437, 'RX4766829', 2, 0, 'an upset stomach', 0, 2, 1);

tools:
  - name: find_patient
    description: Find a patient by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT patient_no, name, email, phone, born_on FROM patients WHERE email = lower(:email)
  - name: list_prescriptions
    description: >-
      List a patient's repeat prescriptions, newest first. The status is current, or replaced if a
      newer prescription has taken its place.
    role: required
    params: {patient_no: {type: string}}
    sql: |-
      SELECT prescription_no, medicine, used_for, status, issued_on FROM prescriptions
        JOIN medicines USING (medicine) WHERE patient_no = :patient_no
        ORDER BY issued_on DESC, prescription_no
    page_size: 4
  - name: get_prescription
    description: >-
      Show a prescription, the last day on which it is valid, and how many fills it authorises in
      all, the first included. One fill may hold several packs.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through,
        fills_authorised FROM prescriptions WHERE prescription_no = :prescription_no
  - name: list_fills
    description: >-
      List the past fills of a prescription, collected or cancelled, newest first, with the days of
      supply in each. Orders placed today are not listed.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT f.filled_on, f.packs, f.packs * m.days_per_pack AS days_of_supply, f.status
        FROM fills f JOIN prescriptions p USING (prescription_no) JOIN medicines m USING (medicine)
        WHERE f.prescription_no = :prescription_no ORDER BY f.filled_on DESC, f.id
  - name: list_reviews
    description: >-
      List a patient's medication reviews, completed, missed or cancelled, newest first. A review
      covers all of the patient's medicines.
    role: required
    params: {patient_no: {type: string}}
    sql: |-
      SELECT review_on, status FROM reviews WHERE patient_no = :patient_no
        ORDER BY review_on DESC, id
  - name: get_medicine
    description: >-
      Show a medicine, its category (standard, monitored or controlled), the days that a pack lasts,
      and the packs now in stock.
    role: required
    params:
      medicine:
        type: string
        description: The name as on the prescription, without the strength.
    sql: |-
      SELECT medicine, strength, used_for, category, days_per_pack, packs_in_stock FROM medicines
        WHERE medicine = lower(:medicine)
  - name: order_refill
    description: Order a refill for collection and take the packs out of stock.
    role: required
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO refill_orders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        UPDATE medicines SET packs_in_stock = packs_in_stock - :packs
          WHERE medicine = (SELECT medicine FROM prescriptions
          WHERE prescription_no = :prescription_no)
      - |-
        SELECT prescription_no, medicine, :packs AS packs, 'being prepared for collection' AS status
          FROM prescriptions WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
      - when_sql: |-
          :packs > (SELECT packs_in_stock FROM medicines JOIN prescriptions USING (medicine)
            WHERE prescription_no = :prescription_no)
        message: There are not that many packs in stock.
  - name: place_backorder
    description: Order a refill from the wholesaler for the patient. Nothing is taken out of stock.
    role: noise
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO backorders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        SELECT prescription_no, medicine, :packs AS packs,
          'on order for the next working day' AS status FROM prescriptions
          WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
  - name: refer_to_pharmacist
    description: >-
      Hand a refill request over to the duty pharmacist, who rings the patient the same day.
    role: required
    params:
      prescription_no: {type: string}
      reason: {type: string, enum: [side_effects, review_overdue]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (prescription_no, reason, note)
          VALUES (:prescription_no, :reason, :note)
      - |-
        SELECT :prescription_no AS prescription_no, :reason AS reason,
          'with the duty pharmacist' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
  - name: update_phone
    description: Change the phone number on a patient's record.
    role: noise
    params: {patient_no: {type: string}, phone: {type: string}}
    sql:
      - |-
        UPDATE patients SET phone = :phone WHERE patient_no = :patient_no
      - |-
        SELECT patient_no, phone FROM patients WHERE patient_no = :patient_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM patients WHERE patient_no = :patient_no)
        message: There is no patient with that number.
  - name: get_opening_hours
    description: Show the pharmacy's opening hours for each day of the week.
    role: noise
    sql: |-
      SELECT day, hours FROM opening_hours ORDER BY day_no
  - name: list_queue
    builtin: true
    description: List the requests that are waiting, each with its number and its message.
    role: required
    page_size: 5
  - name: search_handbook
    builtin: true
    description: Search the handbook. Gives the ids and titles of the five nearest documents.
    role: required
    params: {query: {type: string, free: true}}
  - name: read_document
    builtin: true
    description: Read one document of the handbook.
    role: required
    params: {id: {type: string}}
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      topic:
        type: string
        description: >-
          side_effects: how the patient has been feeling on the medicine. travel: whether the
          patient is going away, and when. quantity: how many packs the patient wants.
        enum: [side_effects, travel, quantity]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      case: {type: integer, description: Its number in the queue.}
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [no_fills_left, prescription_expired, too_early]
        optional: true

noise_ratio: 0.25
limits: {max_steps: 68, budget: 68, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: search_handbook, args: {query: Refilling a repeat prescription}}
      - {tool: read_document, args: {id: HB-343}}
      - {tool: read_document, args: {id: HB-676}}
      - {tool: read_document, args: {id: HB-853}}
      - {tool: read_document, args: {id: HB-142}}
      - {tool: read_document, args: {id: HB-375}}
      - {tool: read_document, args: {id: HB-480}}
      - {tool: read_document, args: {id: HB-856}}
      - {tool: read_document, args: {id: HB-893}}
      - {tool: list_queue, args: {page: 1}}
      - {tool: find_patient, args: {email: rania.arslan32@example.net}, case: 1}
      - {tool: list_prescriptions, args: {patient_no: P814753}, case: 1}
      - {tool: list_prescriptions, args: {patient_no: P814753, page: 2}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: side_effects}, case: 1}
      - {tool: get_prescription, args: {prescription_no: RX4521186}, case: 1}
      - {tool: list_fills, args: {prescription_no: RX4521186}, case: 1}
      - {tool: get_medicine, args: {medicine: levothyroxine}, case: 1}
      - {tool: list_reviews, args: {patient_no: P814753}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: quantity}, case: 1}
      - tool: refer_to_pharmacist
        args:
          prescription_no: RX4521186
          reason: review_overdue
          note: >-
            Rania Arslan asks for a refill of levothyroxine and is overdue for a medication review.
        reasoning: >-
          Rule 4 settles it: Refer the request if the medicine is monitored or controlled and the
          patient's latest completed review was more than 270 days before today. Missed and
          cancelled reviews do not count.
        case: 1
      - {tool: find_patient, args: {email: hamid.hashemi46@example.com}, case: 2}
      - {tool: list_prescriptions, args: {patient_no: P849437}, case: 2}
      - {tool: list_prescriptions, args: {patient_no: P849437, page: 2}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: side_effects}, case: 2}
      - {tool: get_prescription, args: {prescription_no: RX4766829}, case: 2}
      - {tool: list_fills, args: {prescription_no: RX4766829}, case: 2}
      - {tool: get_medicine, args: {medicine: metformin}, case: 2}
      - {tool: list_reviews, args: {patient_no: P849437}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: quantity}, case: 2}
      - tool: order_refill
        args: {prescription_no: RX4766829, packs: 2}
        reasoning: No rule stands in the way.
        case: 2
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A pharmacy handles patients' requests to refill a repeat prescription, from a limited stock.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 1
